## The Progress screen

progress = Progress
progress-none = Finish a game, and it will appear here.
progress-none-chart = Each result is a dot that opens its replay. Your best is a gold line, and a trend appears after eight games.
progress-none-figures = Under it you will see how your speed and care are changing.
progress-none-map = A map will show where you press more keys than you need, with a drill for each place.
source-imported-matches = Imported matches
source-imported-games = Imported games
period-all = All time
period-year = One year
period-quarter = 90 days
period-month = 30 days
period-week = 7 days
metric-pps = PIECES / S
metric-keys-a-piece = KEYS / PIECE
metric-finesse = FINESSE
metric-apm = APM
metric-accuracy = ACCURACY
chart-games = { $games } games
chart-few-games =
    { $games ->
        [one] A trend appears after 1 more game
       *[other] A trend appears after { $games } more games
    }
chart-best = best { $value }
chart-none-in-period = No game of this period has this figure. Choose a longer one.
chart-none-finished = Reach the goal once, and your time will appear here.
chart-none-yet = This figure appears once a game of ten pieces or more has been analysed.
chart-earlier = Earlier
chart-later = Later
short-date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
backlog-counting = Counting: { $games } left
backlog-reviewing = Reviewing: { $games } left
map-heading = FAULTS BY PIECE AND COLUMN
map-clean = No finesse faults in your latest games
map-unknown = Not known for these games
map-cell =
    { $piece } in column { $column }: { $faults ->
        [0] no finesse faults
        [one] 1 finesse fault
       *[other] { $faults } finesse faults
    }
map-drill = Drill

## Why a game went as it did

splits = SPLITS
splits-against-best = SPLITS, AGAINST YOUR BEST
against-best = AGAINST YOUR BEST
splits-none = This game ended before its first split.
splits-no-record = An imported score has no replay.
split-rows = { $rows } dug
lost-time = TIME LOST
lost-seconds = { $seconds } s
lost-pause =
    { $count ->
        [one] 1 pause
       *[other] { $count } pauses
    }
lost-misdrop =
    { $count ->
        [one] 1 misdrop
       *[other] { $count } misdrops
    }
lost-fault =
    { $count ->
        [one] 1 finesse fault
       *[other] { $count } finesse faults
    }
lost-sentence = { $cause } cost { $seconds } s, most at line { $line }.
lost-worst-pause = The longest pause was at line { $line }.
lost-worst-misdrop = The worst misdrop was at line { $line }.
lost-worst-fault = The slowest fault was at line { $line }.
plot-lines = LINES OVER TIME
plot-garbage = ROWS OVER TIME
plot-score = SCORE OVER TIME
plot-best = your best
hud-lead = VS BEST
figure-lead = Lead on your best
race-best = Race your best
pacer = YOUR BEST

## Medals

medals = Medals
medals-heading = MEDALS
medals-count = { $earned } of { $all }
medals-all = All four earned
medals-none = The built-in ranked modes have medals, under their own rules.
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-diamond = Diamond
medal-grade = grade { $grade }
medal-level = level { $level }
medal-next = { $medal } at { $value }
medal-earned = { $medal } medal!

## The daily game

daily-title = The daily { $mode }
daily-for-everyone = The same for everyone
daily-streak =
    { $days ->
        [one] Day 1 of a streak
       *[other] { $days }-day streak
    }
daily-days-played = Days played in all: { $days }. Missing one day does not end a streak.
daily-copy = Copy result
daily-copied = Copied
daily-no-clipboard = No clipboard
daily-line =
    Minowell { $date } · { $mode } { $result } · { $pps } PPS · { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    } · { $streak }

## The ladder

ladder = Ladder
ladder-about = Win two rounds to beat a bot. Each round alone against one of these bots, with no handicap, moves your rating.
ladder-your-rating = YOUR RATING
ladder-rating = Rating { $rating }
ladder-challenge = Challenge
ladder-beaten = BEATEN
ladder-next = NEXT
ladder-has-beaten = You have beaten { $name }!
ladder-rounds-won = YOU WON
ladder-rounds-lost = YOU LOST
bot-name-1 = Pip
bot-name-2 = Moss
bot-name-3 = Stilt
bot-name-4 = Mole
bot-name-5 = Mason
bot-name-6 = Twirl
bot-name-7 = Ripple
bot-name-8 = Bastion
bot-name-9 = Frost
bot-name-10 = Zenith
bot-style-1 = Clumsy
bot-style-2 = Plain drops
bot-style-3 = Uses hold
bot-style-4 = Looks ahead
bot-style-5 = Tucks
bot-style-6 = T-spins
bot-style-7 = Steady
bot-style-8 = No slips
bot-style-9 = Plans far
bot-style-10 = Everything
bot-about-1 = Pip puts one piece in three in the wrong place. It hardly attacks, so take your time.
bot-about-2 = Moss just drops each piece as it comes, and sends a row or two now and then. A quad will trouble it.
bot-about-3 = Stilt has learnt to hold a piece for later, but does not look at the next one. It still slips often.
bot-about-4 = Mole plans for the next piece too, and plays about one a second. Send your attacks in bulk.
bot-about-5 = Mason plans three pieces at a time, slides pieces under ledges, and seldom slips.
bot-about-6 = Twirl is the first to build T-spins, so it attacks much harder. It slips now and then: strike when it does.
bot-about-7 = Ripple spins like Twirl, but is faster and hardly ever slips. Keep an attack in hand to cancel with.
bot-about-8 = Bastion never slips, and plays two pieces a second. Strike just after it has spent its attack.
bot-about-9 = Frost plans four pieces at a time, and sends about a row for each. Stay low, and keep your attacks coming.
bot-about-10 = Zenith has no favourite move. It looks through every piece that it knows, and plays the best.

## Today

today = TODAY
today-own-puzzles = Your own mistakes
today-due =
    { $puzzles ->
        [one] 1 puzzle may be waiting
       *[other] Up to { $puzzles } puzzles are waiting
    }
today-puzzles = A few puzzles
today-puzzle-rating = Chosen for your rating of { $rating }
today-finesse = Drill: { $piece } in column { $column }
today-faults = { $faults } finesse faults there lately
today-why-spins = Missed T-spins cost you most
today-why-dig = Covered holes cost you most
today-why-combo = Dropped combos cost you most
today-why-pressure = High stacks cost you most
today-medal = { $medal } in { $mode }
today-medal-target = Your next medal, at { $value }
today-ladder = Challenge { $name }
today-ladder-level = Bot { $level } of 10 on the ladder
