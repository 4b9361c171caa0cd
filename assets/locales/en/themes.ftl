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
theme-meadow = Meadow
theme-keep = Brick tower
theme-candy = Candy
theme-arcade = Arcade
effects = Effects
effects-about = How strong sparks, flashes and shaking are. At 0 there are none.
skin-auto = By theme
skin-pixel = 8-bit
skin-lcd = LCD

## Call-outs and banners

call-back-to-back = BACK TO BACK
call-back-to-back-short = B2B
call-combo = COMBO
call-cancel = CANCEL
call-lines-left =
    { $lines ->
        [1] Last line
       *[other] { $lines } lines to go
    }
banner-go = Go!
banner-roll = Last minute
banner-finish = Finish
banner-winner = Winner
banner-knock-out = K.O.
banner-game-over = Game over
