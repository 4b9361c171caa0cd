## Tabs

tab-general = 常规
tab-handling = 手感
tab-keys = 键盘
tab-buttons = 手柄按键
tab-pad = 手柄
tab-sound = 声音
tab-theme = 主题
renderer = 渲染方式
renderer-about = 软件渲染只重画有变化的部分，适合没有显卡的电脑。更改在下次启动时生效。
renderer-auto = 自动
renderer-standard = 标准
renderer-software = 软件
tab-picture = 画面
tab-access = 辅助功能
next-tab = 下一页
settings-for = 适用于 { $name }

## General

language = 语言 Language
language-system = 跟随系统
rest-after = 休息提醒
rest-after-about = 累计玩满这段时间后，在两局之间提醒。
minutes-or-off =
    { $minutes ->
        [0] 关
       *[other] { $minutes } 分钟
    }

## Handling

preset = 预设
preset-about = 一次设好下面四项速度，旁边的场地会演示效果。
preset-relaxed = 舒缓
preset-default = 默认
preset-fast = 快速
preset-custom = 自定义
das = 长按延迟 (DAS)
das-about = 按住左或右多久之后，方块开始连续移动。一帧是六十分之一秒。
arr = 重复间隔 (ARR)
arr-about = 连续移动的间隔。为 0 时方块直接滑到墙边。
sdf = 软降倍率 (SDF)
sdf-about = 软降就是按住让方块落得更快，这里调快多少倍。调到最右端时直接落到底。
dcd = 移动暂停 (DCD)
dcd-about = 新方块出现或旋转后，按住的方向键暂停这么久。
drop-guard = 防误硬降
drop-guard-about = 硬降就是一键落到底。方块自己固定后的这段时间里按硬降无效，免得误放下一块。
kicks = 旋转系统
kicks-about = 使用 SRS+ 时，长条向左和向右的踢墙是对称的。
keep-charge = 换方向时立即连续移动
keep-charge-about = 左右同时按着时，松开一边，另一边立即开始连续移动。
irs = 预先旋转 (IRS)
irs-about = 新方块出现时如果正按着旋转键，它一出来就是转好的。
ihs = 预先暂存 (IHS)
ihs-about = 新方块出现时如果正按着暂存键，它会立刻被存起来。
try-it = 亲手试一试
type-time = 输入 { $least } 到 { $most } 之间的毫秒数；也可以输入帧数，例如 7f。
type-factor = 输入 1 到 { $most } 之间的倍数；输入 0 表示瞬间到底。
ms-and-frames = { $ms } 毫秒 · { $frames } 帧
factor-or-instant =
    { $factor ->
        [0] 瞬间
       *[other] { $factor } 倍
    }

## Bindings

command-left = 左移
command-right = 右移
command-soft = 软降
command-hard = 硬降
command-cw = 顺时针旋转
command-ccw = 逆时针旋转
command-flip = 旋转 180°
command-hold = 暂存
command-item1 = 道具 1
command-item2 = 道具 2
command-item3 = 道具 3
command-target = 切换目标
command-pause = 暂停
command-retry = 重来
command-save-and-quit = 保存并退出
command-mute = 静音
command-undo = 撤销
command-redo = 重做
command-hint = 提示
bind-table = 用于：{ $value }
bind-preset = 预设：{ $value }
preset-modern = 现代
preset-wasd = WASD
preset-retro = 复古
preset-retro-drop = 复古，↓ 硬降
restore-defaults = 恢复默认
bind-about = 选择一项操作，给它添加按键，最多三个。菜单里用的按键不会变。
bind-clash = 按键冲突：同一个键会同时触发“{ $one }”和“{ $other }”。
bind-clear = 清除
bind-press-key = 请按下键盘按键，用于
bind-press-button = 请按下手柄按键，用于
bind-again = 再按一次已有的键，就会去掉它。

## Pad

dead-zone = 摇杆死区
dead-zone-about = 摇杆推多远才算数。如果方块自己移动，请调大。
rumble = 震动
diagonal-drop = 斜向也可硬降
diagonal-drop-about = 关闭时，十字键滑过左上或右上不会触发硬降。

## Sound

volume-master = 总音量
volume-effects = 音效
volume-music = 音乐
muted = 静音

## Picture

fullscreen = 全屏
fullscreen-about = 在任何界面按 F11 都可以切换。
vsync = 垂直同步
vsync-about = 每帧都等待显示器刷新。画面更平稳，但最多会增加一帧延迟。
frame-cap = 帧率上限
frame-cap-about = 只限制动画。按键总是立即显示。
frames-or-display =
    { $frames ->
        [0] 跟随显示器
       *[other] 每秒 { $frames } 帧
    }
interface-size = 界面大小
interface-size-about = 放大文字和按钮。在电视上玩，建议选 150%。
skin = 方块外观
skin-glossy = 光泽
skin-bevel = 立体
skin-neon = 霓虹
skin-flat = 扁平
ghost = 落点提示
ghost-about = 显示方块将要落到的位置。
grid = 网格

## Accessibility

palette = 配色
palette-about = 每种配色都针对一种色觉，让七种方块易于区分。
palette-standard = 标准
palette-protanopia = 红色盲
palette-deuteranopia = 绿色盲
palette-tritanopia = 蓝色盲
palette-high-contrast = 高对比度
patterns = 图案
patterns-about = 每种方块带有自己的图案，不看颜色也能区分。
reduced-motion = 减少动态效果
reduced-motion-about = 关闭震屏、闪光和粒子。

## Figures

tab-figures = 显示数据
figures-mode = 模式
figures-mode-about = 每个模式都可以单独选择场地旁显示哪些数据。
figure-time = 时间
figure-lines = 行数
figure-pps = 每秒块数（PPS）
figure-apm = 每分钟攻击（APM）
figure-apm-about = 你的消行在对战中每分钟会送出多少垃圾行。
figure-finesse = 多余操作
figure-finesse-about = 按键次数多于所需的方块数。
figure-keys-a-piece = 每块按键数
figure-pieces = 方块数
figure-piece-counts = 各方块数量
figure-inputs = 正在按的键
figure-charge = 自动移动蓄力（DAS）
figure-transitions = 每次加速时的得分
figure-transitions-about = 每次进入更快等级时的得分。
figure-quad-rate = 四消率
figure-quad-rate-about = 消掉的所有行里，靠四消消掉的占多少。
figure-drought = 长条间隔
figure-drought-about = 上一个长条出现之后，又来了多少块。
figure-burned = 零散消行（烧行）
figure-burned-about = 上一次四消之后消除的行数。
figure-tap-rate = 连按速度
figure-tap-rate-about = 最近一次向同一侧连按时，每秒按了几次。
figure-back-to-back = 连续大消（B2B）
figure-back-to-back-about = 连续打出四消（一次消四行）或 T 旋、中间没有普通消行的次数。

## Questions

replace = 替换
preset-handling-question = 用预设替换你自己调的手感速度吗？
preset-keys-question = 用预设替换你自己设的按键吗？
restore-defaults-question = 把这些键位换成默认的吗？
bind-clear-question = 清除“{ $command }”的全部键位吗？
undo-changes = 撤销
undo-changes-question = 把所有设置恢复到打开本页时的样子吗？
