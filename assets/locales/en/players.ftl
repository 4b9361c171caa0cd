## The welcome

welcome = WELCOME
welcome-question = What have you played?
welcome-new = I am new to this
welcome-new-about = Calm controls and easy stages
welcome-new-in-full = Calm controls, and a journey of short stages. Hold ↓ and the piece falls faster: that is a soft drop.
welcome-handheld = The handheld game
welcome-handheld-about = ↑ rotates and ↓ drops, as it did
welcome-handheld-in-full = ↑ rotates and ↓ drops, on a pad as on the keys. The game that you remember is here too, as Retro.
welcome-experienced = Modern block games
welcome-experienced-about = Fast controls, puzzles and bots
welcome-experienced-in-full = Fast controls, every figure on show, and puzzles and bots to take on.
welcome-skip = Skip
today-handheld = The handheld game, as it was

## Names and pictures

your-name-question = What is your name?
# The first 18 that no player has are offered.
ready-names = Mum, Dad, Grandma, Grandpa, Auntie, Uncle, Ace, Sunny, Biscuit, Rocket, Star, Ziggy, Berry, Comet, Cookie, Bubbles, Captain, Peanut, Mango, Pixel, Clover, Dash, Maple, Skipper
numbered-player = Player { $number }
name-spell = Spell a name
name-ready = Ready names
name-taken = Another player has this name.
name-keeps-games = All that was played as Anonymous goes with the name.
give-a-name = Give a name
name-and-picture = Name and picture
played-before = Played before

## Switching player

players-question = Who is playing?
switch-to = Switch to { $name }
match-standing = Match at { $wins }

## Drops

gentle-about = Gentle: pieces fall at half speed, and wait a second before they lock.
gentle-about-no-hard-drop = Gentle, and with no hard drop: no key sends a piece straight to the bottom by accident.
help-drops = Soft drop and hard drop
help-drops-about = Soft drop makes the piece fall faster while you hold it. Hard drop sends it straight to the bottom and locks it.

## Pads

pad-marks-retro = Retro: A B X Y L R
pad-marks-sega = Sega
