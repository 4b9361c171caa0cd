# What the game says through the desktop, outside its own window.

awake-reason = 正在进行游戏

fatal-heading = Minowell 无法继续运行：{ $message }
fatal-with-log = { $cause }（详情见 { $log }）
fatal-no-display = 没有可用于打开窗口的显示环境：请从桌面启动游戏，或设置 DISPLAY 或 WAYLAND_DISPLAY
fatal-display-lost = 与桌面的连接已断开；进行中的游戏已保存到最后一秒
fatal-missing-library = 缺少系统库：请安装包含 { $library } 的软件包
fatal-no-fonts = 系统中没有字体：请安装任意一种，例如 Debian 的 fonts-dejavu-core
fatal-no-graphics = 没有可用的显卡驱动：请为这台电脑的显卡安装最新驱动
fatal-no-graphics-linux = 没有可用的显卡驱动：请安装 Vulkan 或 OpenGL 驱动，例如 Debian 的 mesa-vulkan-drivers
fatal-graphics-failed = 显卡驱动反复出错；进行中的游戏已保存
fatal-panic = 发生内部错误；进行中的游戏已保存到最后一秒
