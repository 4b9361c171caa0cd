## Teams

team = Team
team-none = No team
team-1 = Orange
team-2 = Blue
team-3 = Green
team-4 = Pink
names-comma = {", "}
names-and = { $others } and { $last }

## The help dial

help-dial = Help
help-dial-off = Off
help-dial-about-off = Help gives a weaker player slower pieces, stronger clears and less garbage.
help-dial-about = Pieces fall at { $speed }% speed, each clear sends { $rows } { $rows ->
        [one] row
       *[other] rows
    } more, and only { $garbage }% of garbage arrives.
