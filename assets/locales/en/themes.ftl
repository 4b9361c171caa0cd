## Themes and effects

theme = Theme
theme-about = The scene, the blocks and the music. Plain is a bare, still picture.
theme-auto = By mode
theme-plain = Plain
theme-dusk = Dusk
theme-forest = Forest
theme-reef = Reef
theme-deep = The deep
theme-aurora = Aurora
theme-storm = Storm
theme-moonrise = Moonrise
theme-dunes = Dunes
theme-cavern = Cavern
theme-orbit = Orbit
theme-classic = Classic
theme-handheld = Handheld
theme-arcade = Arcade
effects = Effects
effects-about = How strong sparks, flashes and shaking are. At 0 there are none.
skin-auto = By theme
skin-pixel = 8-bit
skin-lcd = LCD
