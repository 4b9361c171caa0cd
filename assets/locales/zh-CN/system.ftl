# The application menu on macOS.
app-menu-hide = 隐藏 Minowell
app-menu-quit = 退出 Minowell
