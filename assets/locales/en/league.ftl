## The modes for rivals

mode-league = League
mode-console = Console
mode-about-versus = Clear two lines or more at once to send garbage to a rival. The last board standing wins.
mode-about-league = The rules of ranked TETR.IO. Any piece can spin, and a long back-to-back chain charges a surge.
mode-about-console = The rules of the console games. Clears take time, and messy garbage rises even in a combo.

## Beside the field

hud-chain = B2B
hud-rate-apm = APM
hud-rate-pps = PPS
hud-rate-app = APP
hud-rate-vs = VS
call-surge-charged = SURGE
call-surge-sent = Surge { $rows }

## The handling of an imported game

handling-take = Use this player's handling
handling-take-back = Taken. Go back to your own?
handling-short-das = DAS
handling-short-arr = ARR
handling-short-sdf = SDF
handling-short-dcd = DCD
handling-short-drop-guard = Drop guard
handling-short-srs-plus = SRS+
handling-short-keep-charge = Keep charge
handling-short-irs = IRS
handling-short-ihs = IHS

## The custom game screen

custom-more = More rules
custom-versus = Save for versus
custom-page-about = The rules lie on three pages. Some show only once another has been turned on.
custom-page-game = 1 Game
custom-page-timing = 2 Timing
custom-page-attack = 3 Attack
custom-half-turn = 180° rotation
custom-half-turn-about = Whether one press can turn a piece upside down.
custom-das = DAS
custom-das-about = How long left or right is held before the piece keeps moving.
custom-arr = ARR
custom-arr-about = The time between steps while left or right is held.
custom-growth = Speed-up
custom-growth-about = The rows a second that gravity gains, each second.
custom-growth-start = Speed-up at
custom-growth-start-about = The time at which gravity begins to grow.
custom-entry-delay = Entry delay
custom-entry-delay-about = The wait between a lock and the next piece.
custom-clear-delay = Clear delay
custom-clear-delay-about = What a clear adds to that wait. Under Console, a larger clear takes longer.
custom-perfect-delay = Perfect delay
custom-perfect-delay-about = The clear delay of a perfect clear, which empties the field.
custom-spawn = Pieces appear
custom-spawn-about = Where a new piece comes in. If it has no room there, the game is lost.
custom-clutch = Clutch
custom-clutch-about = After a clear, a new piece with no room is lifted until it has some.
custom-lock-out = Lock-out
custom-lock-out-about = A piece loses the game if it locks wholly above the field, or if it reaches the top row.
custom-contest = In versus
custom-contest-about = Whether the boards race each other, or send garbage.
custom-scheme = Attack by
custom-scheme-about = Tables, as in Versus, or League's formula, in which a combo multiplies an attack.
custom-surge = Surge
custom-surge-about = From this back-to-back count on, a chain holds a surge, and sends it when it breaks.
custom-surge-rows = Surge base
custom-surge-rows-about = A surge has this many rows, and one more for each clear that has charged it.
custom-split = Split attacks
custom-split-about = A surge goes as three attacks and a perfect clear as one more, each with its own hole.
custom-perfect-rows = Perfect clear
custom-perfect-rows-about = The rows that emptying the field sends, besides those of the clear.
custom-perfect-chain = Perfect B2B
custom-perfect-chain-about = Whether every perfect clear counts as one step of the back-to-back chain.
custom-garbage-bonus = Dig bonus
custom-garbage-bonus-about = A quad or a spin that clears a garbage row sends one row more.
custom-margin = Margin
custom-margin-about = What the multiplier of every attack gains each second, so that a long round ends.
custom-margin-start = Margin at
custom-margin-start-about = The time at which attacks begin to grow.
custom-opener = Opener phase
custom-opener-about = For these first pieces an attack cancels double, while no fewer rows wait than you have sent.
custom-garbage-delay = Travel time
custom-garbage-delay-about = How long an attack waits before it can rise.
custom-cap = Garbage cap
custom-cap-about = The most rows that rise after one piece.
custom-blocking = Blocking
custom-blocking-about = Whether a clear keeps garbage from rising. Otherwise it rises in a combo too.
custom-messiness = Messiness
custom-messiness-about = The chance that each row of an attack has a new hole.

## Its values

rule-srs-only = SRS only
rule-millis = { $ms } ms
rule-gain = +{ $gain } / s
rule-players-own = The player's
rule-as-clear = As any clear
rule-above = Above
rule-above-stack = Over the stack
rule-inside = Inside
rule-higher = Higher
rule-above-field = Above
rule-top-row = Top row
rule-never = Never
rule-race = Race
rule-attack = Attack
rule-tables = Tables
rule-formula = Formula
rule-from-chain = From ×{ $count }
rule-pieces = { $count } pieces
