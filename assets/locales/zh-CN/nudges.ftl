# What stands beside and over the board of a lesson, a puzzle or a stage. A value is the player's button for that action.

drop-about-soft = 软降：按住，方块往下走
drop-about-hard = 硬降：一按就直接落到底
nudge-move = 按 { $left } { $right } 移动，按 { $cw } 旋转。按住 { $soft }，方块就会落下来。
nudge-lock = 落地啦。再按一下 { $soft } 就放好了。
nudge-no-room = 这里太挤，转不动。
nudge-same = 这一块怎么转都一样。
nudge-no-hold = 这一次不能暂存。
nudge-hold-used = 先放好这一块，才能再暂存。
nudge-no-item = 这一格里没有道具。
