## The lobby

lobby-races = 竞速
line-up = 组队
line-up-none = 各自为战
line-up-bots = 联手打电脑
line-up-against = {" 对 "}
seat-away = 手柄未连接
seat-away-about = 座位会一直留着。插上手柄，按任意键就能入座。
seat-sparring = 段位陪练
start-without = 不等{ $names }，开始
pick-question = { $device }：你是谁？
pick-about = 成绩会记在你选的玩家名下。如果这位玩家已有座位，你们就互换。
to-lobby = 返回大厅

## The household's record

household = 战绩（按场计）
household-empty = 打完一场，每两人之间的胜负都会记在这里。
household-team-mates = 队友
household-together = { $won } 胜 { $lost } 负
household-rounds = 小局 { $won } – { $lost }

## The end of a match

summary-match = 全场
summary-winner = 获胜
summary-well-played = 打得不错
summary-pps = PPS
summary-apm = APM
summary-app = APP
summary-vs = VS
summary-lines = 行数
summary-score = 得分
offer-more = 加点助力再来
offer-more-about = 这场差距有点大。给{ $names }多加一星助力？
offer-less = 减点助力再来
offer-less-about = 这场差距有点大。给{ $names }减掉一星助力？
