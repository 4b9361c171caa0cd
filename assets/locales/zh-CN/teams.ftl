## Teams

team = 队伍
team-none = 不组队
team-1 = 橙队
team-2 = 蓝队
team-3 = 绿队
team-4 = 粉队
names-comma = 、
names-and = { $others }和{ $last }

## The help dial

help-dial = 助力
help-dial-off = 关
help-dial-about-off = 给较弱的一方助力：方块落得更慢，消行攻击更强，收到的垃圾行更少。
help-dial-about = 方块下落速度为 { $speed }%，每次消行多送出 { $rows } 行，垃圾行只收到 { $garbage }%。

## Rooms

room-teams = 组队
room-teams-off = 不组队
room-teams-2 = 两队
room-teams-3 = 三队
room-teams-4 = 四队
room-teams-bots = 合力打电脑
room-about-teams = 垃圾行会自动送给别的队。坚持到最后的一队获胜。
room-needs-two-teams = 大家都在同一队，需要有人换到另一队。
room-needs-both-kinds = 这种比赛要有玩家，也要有电脑。
room-bot-skill = 强度
room-bot-of-level = { $level } 级
room-bot-of-rank = { $rank } 段位

## For a player who is knocked out

catch-stars = 来接星星！
catch-stars-about = 左右移动，按旋转跳起来。
catch-stars-team = 每接 { $count } 颗，就为队友加油！
