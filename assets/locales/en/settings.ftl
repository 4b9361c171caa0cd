## Tabs

tab-general = General
tab-handling = Handling
tab-keys = Keys
tab-buttons = Buttons
tab-pad = Pad
tab-sound = Sound
tab-theme = Theme
renderer = Renderer
renderer-about = Software draws only what changes, for a computer with no graphics card. A change holds from the next start.
renderer-auto = Automatic
renderer-standard = Standard
renderer-software = Software
tab-picture = Picture
tab-access = Accessibility
next-tab = Next tab
settings-for = For { $name }

## General

language = Language
language-system = Same as the system
rest-after = Reminder to rest
rest-after-about = Shown between games, after this much play.
minutes-or-off =
    { $minutes ->
        [0] Off
       *[other] { $minutes } minutes
    }

## Handling

preset = Preset
preset-about = Sets the four speeds below. The board shows how they feel.
preset-relaxed = Relaxed
preset-default = Default
preset-fast = Fast
preset-custom = Your own
das = Shift delay (DAS)
das-about = How long you hold left or right before the piece keeps moving. A frame is a sixtieth of a second.
arr = Shift repeat (ARR)
arr-about = The time between steps while you hold left or right. At 0 the piece slides straight to the wall.
sdf = Soft drop (SDF)
sdf-about = How many times faster a piece falls during soft drop. At the right end it goes straight to the floor.
dcd = Shift cut (DCD)
dcd-about = A held direction waits this long after a new piece or a rotation.
drop-guard = Hard drop guard
drop-guard-about = After a piece sticks by itself, hard drop is ignored for this long, so the next is not dropped by accident.
kicks = Rotation
kicks-about = With SRS+ the I piece kicks the same way to the left and to the right.
keep-charge = Keep the charge on a change of direction
keep-charge-about = With left and right both held, letting go of one makes the other repeat at once.
irs = Rotate as a piece appears (IRS)
irs-about = If a rotation key is already down, the new piece comes in rotated.
ihs = Hold as a piece appears (IHS)
ihs-about = If the hold key is already down, the new piece is held at once.
try-it = Try it yourself
type-time = Type milliseconds from { $least } to { $most }, or frames, as in 7f.
type-factor = Type a factor from 1 to { $most }, or 0 for instant.
ms-and-frames = { $ms } ms · { $frames } frames
factor-or-instant =
    { $factor ->
        [0] Instant
       *[other] { $factor }×
    }

## Bindings

command-left = Move left
command-right = Move right
command-soft = Soft drop
command-hard = Hard drop
command-cw = Rotate right
command-ccw = Rotate left
command-flip = Rotate 180
command-hold = Hold
command-item1 = Item 1
command-item2 = Item 2
command-item3 = Item 3
command-target = Next target
command-pause = Pause
command-retry = Retry
command-save-and-quit = Save and quit
command-mute = Mute
command-undo = Undo
command-redo = Redo
command-hint = Hint
bind-table = For: { $value }
bind-preset = Preset: { $value }
preset-modern = Modern
preset-wasd = WASD
preset-retro = Retro
preset-retro-drop = Retro, ↓ drops
restore-defaults = Restore defaults
bind-about = Choose an action to give it a key or button, up to three. The menus' own keys stay the same.
bind-clash = Conflict: one press gives both { $one } and { $other }.
bind-clear = Clear
bind-press-key = Press a key for
bind-press-button = Press a pad button for
bind-again = To remove one, press it again.

## Pad

dead-zone = Stick dead zone
dead-zone-about = How far the stick must lean to count. Raise it if pieces move by themselves.
rumble = Rumble
diagonal-drop = Hard drop on a diagonal
diagonal-drop-about = When off, rolling the d-pad through up-left or up-right never drops a piece.

## Sound

volume-master = All sound
volume-effects = Effects
volume-music = Music
muted = Mute

## Picture

fullscreen = Fullscreen
fullscreen-about = F11 switches it on any screen.
vsync = Vsync
vsync-about = Each frame waits for the display. Smoother, with up to a frame more lag.
frame-cap = Frame cap
frame-cap-about = Limits animation. A press is always drawn at once.
frames-or-display =
    { $frames ->
        [0] As the display
       *[other] { $frames } a second
    }
interface-size = Interface size
interface-size-about = Makes words and buttons larger. 150% suits a television.
skin = Blocks
skin-glossy = Glossy
skin-bevel = Bevelled
skin-neon = Neon
skin-flat = Flat
ghost = Ghost piece
ghost-about = Shows where the piece will land.
grid = Grid

## Accessibility

palette = Colours
palette-about = Each palette keeps the seven pieces apart for one kind of colour vision.
palette-standard = Standard
palette-protanopia = Red-blind
palette-deuteranopia = Green-blind
palette-tritanopia = Blue-blind
palette-high-contrast = High contrast
patterns = Patterns
patterns-about = Gives each piece a mark of its own, so that no colour is needed.
reduced-motion = Reduced motion
reduced-motion-about = Turns off shaking, flashes and particles.

## Figures

tab-figures = HUD
figures-mode = Mode
figures-mode-about = The HUD is the figures beside the field. Each mode has its own choice of them.
figure-time = Time
figure-lines = Lines
figure-pps = Pieces a second (PPS)
figure-apm = Attack a minute (APM)
figure-apm-about = The rows of garbage a minute that your clears would send in versus.
figure-finesse = Finesse faults
figure-finesse-about = The pieces that took more presses than they needed.
figure-keys-a-piece = Keys a piece
figure-pieces = Pieces
figure-piece-counts = Piece counts
figure-inputs = Keys being pressed
figure-charge = Auto-shift charge (DAS)
figure-transitions = Score at each transition
figure-transitions-about = The score as each faster level began.
figure-quad-rate = Share of quads
figure-quad-rate-about = The share of your lines that were cleared four at a time.
figure-drought = Drought
figure-drought-about = How many pieces have come since the last long I piece.
figure-burned = Burned lines
figure-burned-about = The lines cleared since your last quad.
figure-tap-rate = Tap speed
figure-tap-rate-about = The taps a second of your latest burst to one side.
figure-back-to-back = Back-to-back
figure-back-to-back-about = How many quads (four lines at once) and T-spins have come in a row, with no smaller clear between.

## Questions

replace = Replace
preset-handling-question = Replace your own handling speeds with a preset?
preset-keys-question = Replace your own keys with a preset?
restore-defaults-question = Replace these bindings with the default ones?
bind-clear-question = Take every binding away from { $command }?
undo-changes = Undo
undo-changes-question = Put every setting back as it was when you opened this screen?
