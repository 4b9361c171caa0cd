## Beside the field

hud-hold = HOLD
hud-next = NEXT
hud-score = SCORE
hud-best = BEST
hud-level = LEVEL
hud-lines = LINES
hud-lines-left = LINES LEFT
hud-garbage-left = GARBAGE LEFT
hud-time = TIME
hud-time-left = TIME LEFT
hud-pps = PPS
hud-keys-a-piece = KEYS / PIECE
hud-pieces = PIECES
hud-back-to-back = BACK-TO-BACK
hud-target = TARGET
hud-target-of = AIM: { $numbers }
hud-faults = FINESSE FAULTS
hud-faults-short = FAULTS
hud-attack = ATTACK
hud-apm = APM
hud-grade = GRADE
hud-survival = TIME LASTED
hud-sections = SECTIONS
hud-transitions = TRANSITIONS
hud-charge = DAS
hud-quad-rate = QUADS
hud-drought = DROUGHT
hud-burned = BURNED
hud-tap-rate = TAPS / S
hud-race-lead = LEAD
hud-slow = Slow: { $seconds } s
level-number = Level { $level }
get-ready = READY
hold-to-retry = Keep holding to retry
assisted = assisted
frame-time = Frame { $ms } ms

## Call-outs

call-lines =
    { $lines ->
        [1] SINGLE
        [2] DOUBLE
        [3] TRIPLE
        [4] QUAD
       *[other] { $lines } LINES
    }
call-spin = { $piece }-SPIN
call-mini-spin = MINI { $piece }-SPIN
call-perfect = Perfect clear
call-fresh-field = A fresh start
call-grade = Grade { $grade }

## Pause

paused = Paused
go-on = Resume
restart = Restart
restart-question = Start again? This game of { $time } will be lost.
end-game-question = End this game of { $time }? It cannot be continued afterwards.
end-round = End the round
end-game = End the game
save-and-quit = Save and quit

## Results

game-over = Game over
finished = Finished!
place = Rank { $place }
new-best = New best!
unranked = Not ranked
play-again = Play again
review = Review
watch = Watch replay
to-title = Quit to title
result-score = Score
result-level = Level
result-time = Time
result-lines = Lines
result-pieces-a-second = Pieces a second
result-keys-a-piece = Keys a piece
result-faults = Finesse faults
result-singles = Singles
result-doubles = Doubles
result-triples = Triples
result-quads = Quads
result-spins = T-spins, no line
result-spin-singles = T-spin singles
result-spin-doubles = T-spin doubles
result-spin-triples = T-spin triples
result-mini-spins = Mini T-spins
result-perfect-clears = Perfect clears
result-best-combo = Best combo

## Versus

versus-about = Clear two lines or more at once to push grey rows, called garbage, into a rival's field. The last one playing wins.
seat-number = Player { $number }
seat-who = Played by
seat-join = Friends join by pressing any button on their own pad, up to four people. Two can share the keyboard.
share-keyboard = Share the keyboard
station-keyboard = Keyboard
station-left-keys = Left keys
station-right-keys = Right keys
station-pad = Pad { $number }
station-unplugged = Pad unplugged
bot = Bot
own-bot = Your own bot
bot-level = Bot level
bot-of-level = Bot, level { $level }
first-to = Rounds to win
first-to-wins = First to { $wins }
wins-round = The round goes to { $name }
wins-match = The match goes to { $name }!
draw = A draw
next-round = Next round
rematch = Rematch
forfeit = The bot forfeits: { $cause }.
forfeit-cannot-start = its command could not be started
forfeit-refused-rules = it refused the rules
forfeit-hung = it stopped answering
forfeit-died = its program ended
forfeit-flooded = it flooded its output
forfeit-illegal-moves = it offered no legal move
seat-remove = Remove this board
add-bot = Add a bot
bot-short = Bot { $level }
station-waiting = Press a button
no-winner = The round has no winner
round-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
