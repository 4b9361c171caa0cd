## The map

journey = Journey
journey-first-steps = First steps: the journey
journey-today = Next: { $stage }
journey-play = Play
journey-return = Back to my stage
journey-scene-before = Previous scene
journey-scene-after = Next scene
scene-dusk = Sunset Lake
scene-forest = Firefly Forest
scene-reef = Bubble Reef
scene-cavern = Crystal Cave
scene-dunes = Balloon Desert
scene-aurora = Snowy North
scene-storm = Grumpy Volcano
scene-orbit = Outer Space

## Goals and stars

journey-goal-puzzles = Solve { $count } puzzles
journey-goal-lines =
    { $count ->
        [1] Clear a line
       *[other] Clear { $count } lines
    }
journey-goal-garbage = Clear { $count } grey rows
journey-goal-seconds = Last for { $count } seconds
journey-goal-quads =
    { $count ->
        [1] Clear four lines at once
       *[other] Make { $count } quads
    }
journey-goal-spins =
    { $count ->
        [1] Clear with a T-spin
       *[other] Clear with { $count } T-spins
    }
journey-goal-combo = Clear with { $count } pieces in a row
journey-goal-perfect =
    { $count ->
        [1] Empty the field
       *[other] Empty the field { $count } times
    }
journey-goal-knock-out = Push { $rival } to the top
journey-star-misses =
    { $count ->
        [0] No slips
       *[other] { $count } slips or fewer
    }
journey-star-pieces = { $count } pieces or fewer
journey-star-seconds = Within { $count } seconds
journey-star-lines = Clear { $count } lines too
journey-figure-misses = Slips: { $count }
journey-figure-pieces = Pieces used: { $count }
journey-figure-seconds = Seconds: { $count }
journey-figure-lines = Lines: { $count }

## In play

journey-puzzle = PUZZLE { $number } OF { $total }
journey-press = PRESS
journey-press-any = Press any button to start
journey-hard-drop = { $hard } is the hard drop: the piece lands at once! Move with { $left } { $right } and rotate with { $cw } first.
journey-cheer-0 = Yes!
journey-cheer-1 = Just right!
journey-cheer-2 = Lovely!
journey-cheer-3 = Ta-da!
journey-comfort-0 = Oops! Have another go.
journey-comfort-1 = That piece got lost. Once more!
journey-comfort-2 = Nobody saw that. Try again!

## After a stage

journey-won = You did it!
journey-scene-won = Scene complete!
journey-all-won = Journey complete!
journey-next-star = { $figure }. For one more star: { $mark }.
journey-topped-out = What a tower!
journey-slower = It touched the top. Have another go: the pieces will fall more slowly.
journey-outrun = { $rival } got there first!
journey-same-pieces = Have another go! The same pieces will come, and now you know them.
journey-next-stage = Next stage
journey-next-scene = Travel on
journey-home = See your stars
journey-again = Again
journey-skip = Skip
journey-map = Map
