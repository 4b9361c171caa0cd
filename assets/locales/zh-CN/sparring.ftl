## Sparring partners

bot-of-rank = 电脑 { $rank } 段
bot-of-dials = 电脑 { $pps } PPS { $app } APP
bot-like = 模仿 { $name } 的电脑
sparring-rank = 段位
sparring-pps = 速度（PPS）
sparring-app = 攻击（APP）
sparring-custom = 自定义
spar-with = 与 { $name } 对练
spar-no-games = 无法生成模仿 { $name } 的电脑：对局太短，或电脑不会玩这种模式。

## Play from here

take-over-studying = 正在分析双方的对局…
take-over-side = 你接手的一方
take-over-real = { $name } 当时的真实攻击
take-over-real-about = 攻击按当时的时机到来，不受你影响。回放结束后由电脑接着打。
take-over-like = 模仿 { $name } 的电脑
take-over-like-about = { $pps } PPS，{ $app } APP。它会收到你的垃圾行，并作出应对。
take-over-same-about = 它从这里接着打，并应对你的攻击。
take-over-bots = 其他各方由电脑接手
take-over-bots-about = 每个电脑的速度和攻击都与原来的玩家相当。

## The rank on the ladder

ladder-mode = 规则
ladder-rank = 约为 { $rank } 段
ladder-rank-below = 正向 { $rank } 段迈进
ladder-rank-about = 仅为估计，依据电脑之间的对局
ladder-rank-unknown = 还没有段位
ladder-rank-wait = 再打 { $rounds } 局即可估计
ladder-bot-rank = 段位
