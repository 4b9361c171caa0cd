# What stands beside and over the board of a lesson, a puzzle or a stage. A value is the player's button for that action.

drop-about-soft = soft drop: press and hold to lower the piece
drop-about-hard = hard drop: the piece lands at once
nudge-move = Move with { $left } { $right }, and rotate with { $cw }. Press and hold { $soft } to drop it.
nudge-lock = It has landed. Press { $soft } to leave it there.
nudge-no-room = There is no room to rotate here.
nudge-same = This piece is the same every way round.
nudge-no-hold = There is no hold this time.
nudge-hold-used = Place this piece before you hold again.
nudge-no-item = That slot has no item.
