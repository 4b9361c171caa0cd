# The name, goal and hint of each lesson in `lessons/lessons.toml`.

lesson-no-holes-name = No holes
lesson-no-holes-goal = A covered cell keeps its row from clearing. Place three pieces and cover none.
lesson-no-holes-hint = S and Z need a step one cell high. Save two level cells for the square.

lesson-deep-gap-name = A deep gap
lesson-deep-gap-goal = Not every deep gap needs an I. Clear three lines with the J.
lesson-deep-gap-hint = Stand the J up with its hook at the top, pointing right.

lesson-keep-the-well-name = Keep the well
lesson-keep-the-well-goal = Fill the gaps, keep the right column open, and clear four lines with the I.
lesson-keep-the-well-hint = The L goes upside down on the left. The square stops one column short of the wall.

lesson-skim-name = Skimming
lesson-skim-goal = The stack is high and no I is coming. Clear two lines, and leave the well open.
lesson-skim-hint = Turn the J upside down, so that its hook hangs into the well.

lesson-tuck-name = The tuck
lesson-tuck-goal = A piece can still move after it lands. Fill the covered cell, and cover no other.
lesson-tuck-hint = Soft drop the L one column to the right, let go as it lands, and slide it left under the ledge.

lesson-twist-name = The twist
lesson-twist-goal = A piece can turn into a gap that it cannot fall into. Clear two lines.
lesson-twist-hint = Turn the S right, lower it into the gap with soft drop, and turn right again.

lesson-spin-single-name = A first T-spin
lesson-spin-single-goal = Turn the T in under the ledge, as its last move, and clear a line.
lesson-spin-single-hint = Point the T right, soft drop it to the bottom, and turn right once more.

lesson-spin-double-name = T-spin double
lesson-spin-double-goal = Clear two lines with a T-spin. It attacks as hard as four plain lines.
lesson-spin-double-hint = Point the T away from the ledge, soft drop into the notch, and turn it to point down.

lesson-build-a-slot-name = Build a slot
lesson-build-a-slot-goal = Make a roof with the Z, then clear two lines with a T-spin.
lesson-build-a-slot-hint = Lay the Z flat against the right side, so that it hangs over the notch's corner.

lesson-spin-mini-name = The mini spin
lesson-spin-mini-goal = The wall can stand in for a roof. Clear the line with a mini T-spin.
lesson-spin-mini-hint = Lay the T flat against the left wall, soft drop, and turn right.

lesson-spin-triple-name = T-spin triple
lesson-spin-triple-goal = A turn can kick the T two rows down. Clear three lines with it.
lesson-spin-triple-hint = Soft drop the T flat, slide it left under the roof, and turn right.

lesson-back-to-back-name = Back to back
lesson-back-to-back-goal = Two hard clears in a row earn a bonus. Make a T-spin double, then clear four lines.
lesson-back-to-back-hint = Spin the T in first. Its clear opens the well for the I.

lesson-uncover-name = Uncover a hole
lesson-uncover-goal = Clear the row that lies over the hole, then the hole's own row.
lesson-uncover-hint = Lay the L flat in the top row. Then stand the J in the hole.

lesson-dig-name = Digging
lesson-dig-goal = Clear three rows of garbage with three pieces.
lesson-dig-hint = Work from the top. Stand each piece in its hole, and keep it off the holes below.

lesson-combo-name = A combo
lesson-combo-goal = Clear a line with each of the four pieces, one after another.
lesson-combo-hint = Each piece must fill one row exactly. Start with the L flat, at the right of the gap.

lesson-opener-name = An opener
lesson-opener-goal = Build the TKI opener on the empty field, and finish with a T-spin double.
lesson-opener-hint = I flat where it appears, L upright at the left wall, S upright on the I's right end, O in the right corner, Z flat, J on top.

lesson-perfect-clear-name = All clear
lesson-perfect-clear-goal = Leave nothing on the field: that is a perfect clear.
lesson-perfect-clear-hint = J and L lie flat at the two ends, like a bowl. The I is its lid.

lesson-perfect-opener-name = The full finish
lesson-perfect-opener-goal = This opener leaves room for three pieces. Make a perfect clear.
lesson-perfect-opener-hint = Twist the J flat onto the floor. The T goes in pointing down, and the I lies on top.

lesson-fewest-keys-name = Fewest presses
lesson-fewest-keys-goal = Clear both lines with only two presses before the drop.
lesson-fewest-keys-hint = Keep left down until the piece meets the wall: that is one press. Then tap right.

lesson-floor-name = Along the floor
lesson-floor-goal = Each piece lands at once. Walk both along the stack into the gaps, and press down to lock them.
lesson-floor-hint = A piece falls into the first gap on its way, and cannot climb out. Tap once for each step.

lesson-initial-turn-name = Initial turn
lesson-initial-turn-goal = An I that lies on the stack cannot stand up. Have it turned as it appears, and clear four lines.
lesson-initial-turn-hint = Put the O at the left wall. Hold a turn key before you lock it, and keep it held until the I has come.

lesson-sonic-drop-name = Drop, then slide
lesson-sonic-drop-goal = Here hard drop does not lock. Drop the first O, slide it under the ledge, and clear both lines.
lesson-sonic-drop-hint = Two steps left, drop, two more steps left. Down locks the piece.
