## A beginner's results and review

good-game = Good game!
tips = Tips
went-well = WHAT WENT WELL
one-thing-to-try = ONE THING TO TRY
all-figures = All figures
fewer-figures = Fewer figures
coach-review = Full review
tips-next-person = Next player
grown-speed = 40 lines in one game! From now on you can see how fast you play.
grown-everything = 40 lines, at a piece a second! You are ready for every figure.

praise-won = You won!
praise-finished = You played right to the end!
praise-lines =
    { $lines ->
        [one] You cleared a line!
       *[other] You cleared { $lines } lines!
    }
praise-at-once = You cleared { $lines } lines with one piece!
praise-recovered = The pile was near the top, and you brought it down!
praise-clears-in-a-row = { $pieces } pieces in a row each cleared a line!
praise-tidy-pieces = { $pieces } pieces in a row left no gap.
praise-minutes = You kept going for { $minutes } minutes.
praise-pieces =
    { $pieces ->
        [one] You placed a piece.
       *[other] You placed { $pieces } pieces.
    }

tip-moment = Piece { $number }, at { $time }
tip-played = Your move
tip-better = Try this
tip-press = Press
tip-move = Use the sides too
tip-move-about = There was room at the star. Move each piece left or right, to a low place.
tip-or = or
tip-rotate-to-fill = Rotate pieces to fit
tip-rotate-to-fill-about = Rotated like this, the piece fills a whole line at the star, and that line disappears.
tip-rotate = Rotate pieces to fit
tip-rotate-about = Each little ring is a gap. Rotated like this, the piece fits at the star with no gap.
tip-fill-line = Finish the line
tip-fill-line-about =
    { $count ->
        [one] At the star, this piece fills the gold line. A full line disappears!
       *[other] At the star, this piece fills { $count } gold lines at once. Full lines disappear!
    }
tip-stay-low = Fill low places first
tip-stay-low-about = At the star, this piece sits { $count } rows lower. A low pile gives you more time.
tip-leave-no-gap = Leave no gaps
tip-leave-no-gap-about =
    { $count ->
        [one] The little ring is a gap under this piece. At the star it fits with no gap.
       *[other] The { $count } little rings are gaps under this piece. At the star it fits with no gap.
    }
tip-drill = Drill into a gap
tip-drill-about = The drill goes down through other blocks. It can fill the gap at the star.
tip-first-line = Fill a whole line
tip-first-line-about = Put pieces side by side, from one wall to the other. A full line disappears!
tip-more-at-once = Clear more at once
tip-more-at-once-about =
    { $count ->
        [one] This piece cleared a line. Build a little higher, keep one slot open, and clear two together!
       *[other] This piece cleared { $count } lines. Build a little higher, keep one slot open, and clear even more!
    }
tip-faster = Go a little faster
tip-faster-about = You place pieces well: look at this clear! Peek at the next piece, and you will know its place sooner.

## A beginner's progress

progress-none-beginner = Every game becomes a dot here, so you can watch yourself get better.
tile-games = GAMES
tile-most-lines = MOST LINES
gentle-without-hard-drop = Gentle, soft drop

## Pauses and late presses

pad-lost = The pad is unplugged.
pad-lost-by = { $name }'s pad is unplugged.
pad-lost-about = Plug it back in to go on.
pad-back = The pad is plugged in again.
field-hidden = Hidden while paused
still-tapping = Let go of the buttons for a moment, then choose.
