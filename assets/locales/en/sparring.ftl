## Sparring partners

bot-of-rank = Bot, rank { $rank }
bot-of-dials = Bot, { $pps } PPS, { $app } APP
bot-like = Bot like { $name }
sparring-rank = Rank
sparring-pps = Speed (PPS)
sparring-app = Attack (APP)
sparring-custom = Custom
spar-with = Spar with { $name }
spar-no-games = No bot can be made like { $name }: their games are too short, or in a mode that bots cannot play.

## Play from here

take-over-studying = Studying the players’ games…
take-over-side = Your side
take-over-real = The real attacks of { $name }
take-over-real-about = They come when they came, whatever you send. If you outlast the replay, a bot plays on.
take-over-like = A bot that plays like { $name }
take-over-like-about = { $pps } PPS and { $app } APP. It takes your garbage, and answers it.
take-over-same-about = It plays on from here, and answers what you send.
take-over-bots = Bots play the other boards
take-over-bots-about = Each has the speed and attack of the player whose board it takes.

## The rank on the ladder

ladder-mode = Rules
ladder-rank = About rank { $rank }
ladder-rank-below = On the way to rank { $rank }
ladder-rank-about = An estimate, from games between bots
ladder-rank-unknown = No rank yet
ladder-rank-wait = { $rounds ->
    [one] 1 more round for an estimate
   *[other] { $rounds } more rounds for an estimate
}
ladder-bot-rank = RANK
