## The modes for rivals

mode-league = 联赛
mode-console = 主机
mode-about-versus = 一次消除两行或更多，就能给对手送去垃圾行。坚持到最后的一方获胜。
mode-about-league = TETR.IO 排位赛的规则。每种方块都能旋转消除，连续大消还能蓄力，中断时一次爆发。
mode-about-console = 主机游戏的对战规则。消行后要等一会儿，垃圾行的缺口更乱，连击中也会升起。

## The custom game screen

rule-srs-only = 仅 SRS
