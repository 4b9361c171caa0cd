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

## Rooms

room-teams = Teams
room-teams-off = Off
room-teams-2 = Two
room-teams-3 = Three
room-teams-4 = Four
room-teams-bots = People vs bots
room-about-teams = Garbage goes to the other teams by itself. The last team with a board standing wins.
room-needs-two-teams = Everyone is on one team. Somebody has to change sides.
room-needs-both-kinds = This match needs both people and bots.
room-bot-skill = Strength
room-bot-of-level = Level { $level }
room-bot-of-rank = Rank { $rank }

## For a player who is knocked out

catch-stars = Catch the stars!
catch-stars-about = Move to catch, rotate to jump.
catch-stars-team = { $count } stars cheer your team on!
