## The lobby

lobby-races = Races
line-up = Teams
line-up-none = No teams
line-up-bots = Us against bots
line-up-against = {" against "}
seat-away = Pad not plugged in
seat-away-about = This seat is kept. Plug in a pad and press any button to take it.
seat-sparring = Ranked bot
start-without = Start without { $names }
pick-question = { $device }: who are you?
pick-about = Your games count for the player that you pick. If they have a seat already, you swap with it.
to-lobby = To the lobby

## The household's record

household = MATCHES WON
household-empty = Play a match, and the score between each two of you is kept here.
household-team-mates = Team-mates
household-together = Won { $won }, lost { $lost }
household-rounds = Rounds { $won } – { $lost }

## The end of a match

summary-match = Match
summary-winner = Winner
summary-well-played = Well played
summary-pps = PPS
summary-apm = APM
summary-app = APP
summary-vs = VS
summary-lines = Lines
summary-score = Score
offer-more = More help
offer-more-about = That was one-sided. Play again with a star more of help for { $names }?
offer-less = Less help
offer-less-about = That was one-sided. Play again with a star less of help for { $names }?
