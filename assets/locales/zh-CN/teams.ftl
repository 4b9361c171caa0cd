## Teams

team = 队伍
team-none = 不组队
team-1 = 橙队
team-2 = 蓝队
team-3 = 绿队
team-4 = 粉队
names-comma = 、
names-and = { $others } 和 { $last }

## The help dial

help-dial = 助力
help-dial-off = 关
help-dial-about-off = 给较弱的一方助力：方块落得更慢，消行攻击更强，收到的垃圾行更少。
help-dial-about = 方块下落速度为 { $speed }%，每次消行多送出 { $rows } 行，垃圾行只收到 { $garbage }%。
