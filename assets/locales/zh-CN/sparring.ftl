## Sparring partners

bot-of-rank = 电脑 { $rank } 段
bot-of-dials = 电脑 { $pps } PPS { $app } APP
bot-like = 模仿 { $name } 的电脑
sparring-rank = 段位
sparring-pps = 速度（PPS）
sparring-app = 攻击（APP）
sparring-custom = 自定义
