pad-axis = 轴 { $number } { $way }
pad-hat = 方向帽 { $number } { $way }
paste = 粘贴

## The pad tab

pad-none = 插入手柄后，可以在这里设置布局和按键标记。
pad-layout-known = 已知布局
pad-layout-guessed = 推测的布局
pad-layout-own = 你设置的布局
pad-marks = 提示中的按键标记
pad-marks-about = 这个手柄的按键上印着什么。想设置另一个手柄，按一下它的任意键即可。
pad-marks-auto = 自动：{ $marks }
pad-marks-xbox = Xbox
pad-marks-playstation = PlayStation
pad-marks-nintendo = 任天堂
pad-marks-numbers = 数字
pad-setup = 设置这个手柄
pad-setup-about = 如果按键对不上，就把每个键依次按一遍。布局会用于同型号的所有手柄。
pad-forget = 清除我的布局
pad-forget-about = 恢复为游戏自动识别的布局。
pad-forget-question = 清除你为这个手柄设置的布局吗？
notice-pad-guessed = { $pad } 的按键布局是推测的。如果不对，请到“设置”的“手柄”页设置。

## The set-up

pad-step-dpad-up = 请按十字键的“上”
pad-step-dpad-down = 请按十字键的“下”
pad-step-dpad-left = 请按十字键的“左”
pad-step-dpad-right = 请按十字键的“右”
pad-step-south = 请按右手边最下面的键
pad-step-east = 请按右手边最右面的键
pad-step-west = 请按右手边最左面的键
pad-step-north = 请按右手边最上面的键
pad-step-left-shoulder = 请按左上角的肩键（L）
pad-step-right-shoulder = 请按右上角的肩键（R）
pad-step-left-trigger = 请按左扳机
pad-step-right-trigger = 请按右扳机
pad-step-select = 请按选择键（Select）
pad-step-start = 请按开始键（Start）
pad-setup-skip = 跳过
pad-setup-skip-about = 如果手柄没有这个键，按任意一个已设置的键即可跳过。
pad-setup-done = 所有按键都设好了
pad-setup-try = 试按一下，图中对应的键会亮起。
pad-setup-keep = 保存这个布局
pad-setup-again = 重新设置
pad-setup-time-left = { $seconds } 秒内不按任何键，将退出且不做更改。

## The handling tab

mode-own-handling = “{ $mode }”使用自己的 { $settings }
