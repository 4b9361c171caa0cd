## The mode screen

modes = Choose a mode
modes-modern = MODERN
modes-old-school = OLD SCHOOL
modes-own = YOUR OWN
modes-more = Your own modes are from page 2
mode-broken = This file cannot be used
mode-broken-short = Has a fault
start = Start
start-level = Level
gentle = Gentle
gentle-off = Off
gentle-on = On, unranked
gentle-no-hard-drop = No hard drop

## Names

mode-marathon = Marathon
mode-endless = Endless
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-zen = Zen
mode-classic = Classic
mode-retro = Retro
mode-wide = Wide
mode-tower = Tower
mode-odd = Odd
mode-arcade = Arcade
mode-versus = Versus

## What each is

mode-about-marathon = Clear 150 lines for the highest score, as the pieces fall ever faster.
mode-about-endless = Marathon with no finish. Past level 20, pieces lock sooner and sooner.
mode-about-sprint = Clear 40 lines as fast as you can.
mode-about-ultra = Score as much as you can in two minutes.
mode-about-dig = Dig through 18 rows of garbage as fast as you can.
mode-about-zen = No hurry and no losing. Take a piece back whenever you like.
mode-about-classic = The 8-bit rules: one preview, no hold, no hard drop and no kicks.
mode-about-retro = Now and then a drill comes, and falls through the stack to fill a hole.
mode-about-wide = A field of 15 by 25. A turn slides the piece away from walls.
mode-about-tower = A field of 12 by 22 that speeds up with every line. Lines are what count.
mode-about-odd = Tiny pieces and pieces with gaps fall among the usual seven.
mode-about-arcade = Clear lines to earn items, and watch out for the twister.

## Items

item-bomb = Bomb
item-drill = Drill
item-bar = Bar
item-sweep = Sweep
item-quake = Quake
item-slow = Slow
item-about-bomb = Blows up 3×3 where it lands.
item-about-drill = Falls through to fill a hole.
item-about-bar = Turns your piece into an I.
item-about-sweep = Removes the bottom two rows.
item-about-quake = Shakes every block down.
item-about-slow = Half speed for 20 seconds.
item-none = Empty
item-about-none = Clear lines to earn an item.
twister = Twister!
