## The modes for rivals

mode-league = 联赛
mode-console = 游戏机
mode-about-versus = 一次消除两行或更多，就能给对手送去垃圾行。坚持到最后的一方获胜。
mode-about-league = TETR.IO 排位赛的规则。每种方块都能旋转消除，连续大消还能蓄力，中断时一次爆发。
mode-about-console = 家用游戏机上的对战规则。消行后要等一会儿，垃圾行的缺口更乱，连击中也会升起。

## Beside the field

hud-chain = 连续大消
hud-rate-apm = APM
hud-rate-pps = PPS
hud-rate-app = APP
hud-rate-vs = VS
call-surge-charged = 蓄力
call-surge-sent = 爆发 { $rows }

## The handling of an imported game

handling-take = 使用这位玩家的手感
handling-take-back = 已使用。换回原来的手感？
handling-short-das = DAS
handling-short-arr = ARR
handling-short-sdf = SDF
handling-short-dcd = DCD
handling-short-drop-guard = 防误硬降
handling-short-srs-plus = SRS+
handling-short-keep-charge = 换向不重新等待
handling-short-irs = IRS
handling-short-ihs = IHS

## The custom game screen

custom-more = 更多规则
custom-versus = 保存并对战
custom-page-about = 规则分三页。有些规则要先打开别的规则才会出现。
custom-page-game = 1 基本
custom-page-timing = 2 节奏
custom-page-attack = 3 攻击
custom-half-turn = 180° 旋转
custom-half-turn-about = 能否按一下就把方块转半圈。
custom-das = 长按延迟
custom-das-about = 按住左或右多久之后，方块开始连续移动（DAS）。
custom-arr = 连移间隔
custom-arr-about = 按住左或右时，每移动一格的间隔（ARR）。
custom-growth = 重力加快
custom-growth-about = 每过一秒，方块每秒多下落这么多行。
custom-growth-start = 何时加快
custom-growth-start-about = 开局多久之后，重力开始加快。
custom-entry-delay = 出块延迟
custom-entry-delay-about = 方块固定之后，等多久才出下一块。
custom-clear-delay = 消行延迟
custom-clear-delay-about = 消行之后要多等多久。选“游戏机”时，消得越多等得越久。
custom-perfect-delay = 全消延迟
custom-perfect-delay-about = 把场地消空（全消）之后的消行延迟。
custom-spawn = 出块位置
custom-spawn-about = 新方块在哪里出现。那里放不下就输了。
custom-clutch = 绝处逢生
custom-clutch-about = 刚消过行时，放不下的新方块会被抬到有空位的地方。
custom-lock-out = 过高判负
custom-lock-out-about = 方块整个固定在场地上方，或者碰到最上一行时，是否算输。
custom-contest = 对战方式
custom-contest-about = 对战时是比谁快，还是互送垃圾行。
custom-scheme = 攻击算法
custom-scheme-about = 像“对战”那样查表，或用“联赛”的公式：连击会让攻击成倍增加。
custom-surge = 蓄力爆发
custom-surge-about = 连续大消达到这个次数后开始蓄力，中断时一次送出。
custom-surge-rows = 爆发基数
custom-surge-rows-about = 爆发的行数是这个数，再加上蓄力的次数。
custom-split = 分批攻击
custom-split-about = 爆发分三批送出，全消另算一批，每批的缺口各不相干。
custom-perfect-rows = 全消攻击
custom-perfect-rows-about = 把场地消空时额外送出的行数。
custom-perfect-chain = 全消算大消
custom-perfect-chain-about = 每次全消是否都算一次连续大消。
custom-garbage-bonus = 挖掘奖励
custom-garbage-bonus-about = 四消或旋转消除消掉垃圾行时，多送一行。
custom-margin = 攻击加成
custom-margin-about = 每过一秒，攻击倍率增加这么多，免得一局打不完。
custom-margin-start = 何时加成
custom-margin-start-about = 开局多久之后，攻击开始变强。
custom-opener = 开局保护
custom-opener-about = 最初这些方块的攻击能抵消两倍的垃圾行，条件是等待中的行数不少于你已送出的。
custom-garbage-delay = 到达时间
custom-garbage-delay-about = 垃圾行要等多久才会升起。
custom-cap = 每次上限
custom-cap-about = 每放一块，最多升起这么多行。
custom-blocking = 消行阻挡
custom-blocking-about = 消行时垃圾行是否暂停上升。关掉后，连击中也会升起。
custom-messiness = 缺口变化
custom-messiness-about = 同一批垃圾行里，每一行换一个缺口的概率。

## Its values

rule-srs-only = 仅 SRS
rule-millis = { $ms } 毫秒
rule-gain = 每秒 +{ $gain }
rule-players-own = 玩家自定
rule-as-clear = 同普通消行
rule-above = 场地上方
rule-above-stack = 总在堆顶之上
rule-inside = 场地之内
rule-higher = 再高一行
rule-above-field = 场地上方
rule-top-row = 最上一行
rule-never = 不算输
rule-race = 竞速
rule-attack = 互相攻击
rule-tables = 查表
rule-formula = 公式
rule-from-chain = 从 ×{ $count } 起
rule-pieces = { $count } 块
