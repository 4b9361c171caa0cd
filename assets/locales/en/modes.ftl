## The mode screen

modes = Choose a mode
modes-modern = MODERN
modes-old-school = OLD SCHOOL
modes-mastery = ARCADE MASTERY
modes-challenges = CHALLENGES
modes-page-main = Main
modes-page-more = Challenges
modes-page-own = Your own
modes-own = YOUR OWN
modes-more = More modes
mode-broken = This file cannot be used
mode-broken-short = Has an error
mode-unused-key = { $file }, line { $line }: { $key } has no effect.
start = Start
start-level = Level
mode-part = Practise
part-transition = Transition
gentle = Gentle
gentle-off = Off
gentle-on = On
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
mode-nes = NES
mode-master = Master
mode-death = Death
mode-sprint-20 = Sprint 20
mode-sprint-100 = Sprint 100
mode-sprint-1000 = Sprint 1000
mode-dig-100 = Dig 100
mode-survival = Survival
mode-all-spin = All spins
mode-fading = Fading
mode-invisible = Invisible
mode-big = Big
mode-versus = Versus

## What each is

mode-about-marathon = Clear 150 lines for the highest score. The pieces fall faster as you go.
mode-about-endless = Marathon with no finish. Past level 20, a piece that lands sticks sooner and sooner.
mode-about-sprint = Clear 40 lines as fast as you can.
mode-about-ultra = Score as much as you can in two minutes.
mode-about-dig = Clear 18 grey rows, each with one hole, as fast as you can.
mode-about-zen = No hurry and no losing. Take a piece back whenever you like.
mode-about-classic = The 8-bit rules: you see one piece ahead, and cannot hold it or drop it at once.
mode-about-retro = Like the handheld game. Now and then a drill comes, and falls through the stack to fill a hole.
mode-about-wide = A big field, 15 wide and 25 high. A piece that rotates at a wall steps away from it.
mode-about-tower = A field 12 wide and 22 high, which speeds up with every line. The most lines win.
mode-about-odd = Tiny pieces and pieces with gaps fall among the usual seven.
mode-about-arcade = Clear lines to earn items. Watch out for the twister, which spins your piece!
mode-about-nes = The 8-bit console, frame for frame: one preview, no hold, no hard drop and no kicks.
mode-about-master = Climb to level 999 and earn a grade. From level 500, pieces land at once.
mode-about-death = Pieces land at once, and lock ever sooner. Reach level 500 within 3:25 to go on.
mode-about-sprint-20 = Clear 20 lines as fast as you can.
mode-about-sprint-100 = Clear 100 lines as fast as you can.
mode-about-sprint-1000 = Clear 1,000 lines as fast as you can.
mode-about-dig-100 = Clear 100 grey rows, each with one hole, as fast as you can.
mode-about-survival = Grey rows push up from below, faster and faster. Last as long as you can.
mode-about-all-spin = Two minutes in which any piece scores a spin, if you turn it into a place that it cannot leave.
mode-about-fading = Blocks fade four seconds after they land. Clear as many lines as you can.
mode-about-invisible = Blocks vanish as soon as they are placed, so you stack from memory.
mode-about-big = Pieces of twice the size, so the field is only five blocks wide.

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

## Races

versus-mode = Mode
race-about-time = Everyone gets the same pieces, and nobody attacks. The first to the goal wins.
race-about-result = Everyone gets the same pieces, and nobody attacks. The best result wins.
race-about-survival = Everyone gets the same pieces. The last board standing wins.
race-needs-people = Bots cannot play this mode. Give each seat to a person: press a button on another pad, or share the keyboard.
