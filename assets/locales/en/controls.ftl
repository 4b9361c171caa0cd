pad-axis = Axis { $number } { $way }
pad-hat = Hat { $number } { $way }
paste = Paste

## The pad tab

pad-none = Plug in a pad to set it up.
pad-layout-known = Known layout
pad-layout-guessed = Guessed layout
pad-layout-own = Your own layout
pad-marks = Button labels
pad-marks-about = What is printed on this pad's buttons. To choose another pad, press one of its buttons.
pad-marks-auto = Auto: { $marks }
pad-marks-xbox = Xbox
pad-marks-playstation = PlayStation
pad-marks-nintendo = Nintendo
pad-marks-numbers = Numbers
pad-setup = Set up this pad
pad-setup-about = If buttons do the wrong things, press each one in turn. The layout is kept for every pad of this model.
pad-forget = Forget my layout
pad-forget-about = Goes back to the layout that the game finds by itself.
pad-forget-question = Forget the layout that you set up for this pad?
notice-pad-guessed = The layout of { $pad } is a guess. If it is wrong, set it up in Settings, under Pad.

## The set-up

pad-step-dpad-up = Press up
pad-step-dpad-down = Press down
pad-step-dpad-left = Press left
pad-step-dpad-right = Press right
pad-step-south = Press the bottom button
pad-step-east = Press the right button
pad-step-west = Press the left button
pad-step-north = Press the top button
pad-step-left-shoulder = Press the left shoulder button
pad-step-right-shoulder = Press the right shoulder button
pad-step-left-trigger = Press the left trigger
pad-step-right-trigger = Press the right trigger
pad-step-select = Press Select
pad-step-start = Press Start
pad-setup-skip = Skip
pad-setup-skip-about = If your pad has no such button, press any that you have already set.
pad-setup-done = That is every button
pad-setup-try = Try them out: each one lights up in the picture.
pad-setup-keep = Keep this layout
pad-setup-again = Start again
pad-setup-time-left = Press nothing for { $seconds } s to leave without a change.

## The handling tab

mode-own-handling = { $mode } has its own { $settings }
