# The application menu on macOS.
app-menu-hide = Hide Minowell
app-menu-quit = Quit Minowell
