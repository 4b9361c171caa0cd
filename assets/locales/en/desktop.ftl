# What the game says through the desktop, outside its own window.

awake-reason = A game is being played

fatal-heading = Minowell has had to stop: { $message }
fatal-with-log = { $cause } (details are in { $log })
fatal-no-display = there is no display to open a window on: start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY
fatal-display-lost = the connection to the desktop was lost; any game in progress is saved up to its last second
fatal-missing-library = a system library is missing: install the package that has { $library }
fatal-no-fonts = the system has no fonts: install any one, such as Debian's fonts-dejavu-core
fatal-no-graphics = there is no usable graphics driver: install the newest one for this computer's graphics card
fatal-no-graphics-linux = there is no usable graphics driver: install one for Vulkan or OpenGL, such as Debian's mesa-vulkan-drivers
fatal-graphics-failed = the graphics driver keeps failing; any game in progress is saved
fatal-panic = an internal error occurred; any game in progress is saved up to its last second
