## Sparring partners

bot-of-rank = Bot, rank { $rank }
bot-of-dials = Bot, { $pps } PPS, { $app } APP
bot-like = Bot like { $name }
sparring-rank = Rank
sparring-pps = Speed (PPS)
sparring-app = Attack (APP)
sparring-custom = Custom
