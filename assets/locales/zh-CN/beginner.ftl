## A beginner's results and review

good-game = 这局结束啦
tips = 小提示
went-well = 做得好
one-thing-to-try = 下次试试
all-figures = 全部数据
fewer-figures = 收起数据
coach-review = 详细复盘
tips-next-person = 下一位玩家
grown-speed = 一局消了 40 行！从现在起，能看到自己的速度了。
grown-everything = 消了 40 行，每秒还能放一块！从现在起，显示全部数据。

praise-won = 你赢啦！
praise-finished = 你一直玩到了最后！
praise-lines = 你消掉了 { $lines } 行！
praise-at-once = 你一下子消掉了 { $lines } 行！
praise-recovered = 方块快堆到顶了，你又把它消了下来！
praise-clears-in-a-row = 连着 { $pieces } 块，每块都消了行！
praise-tidy-pieces = 连着 { $pieces } 块都没留下空洞。
praise-minutes = 你坚持了 { $minutes } 分钟。
praise-pieces = 你放下了 { $pieces } 个方块。

tip-moment = 第 { $number } 块 · { $time }
tip-played = 你的放法
tip-better = 试试这样
tip-press = 按
tip-move = 两边也能放
tip-move-about = 星星那里还空着呢。把方块往左或往右移，找个低的地方放。
tip-or = 或
tip-rotate-to-fill = 转一转再放
tip-rotate-to-fill-about = 把这一块转成这样，放到星星那里，就能填满一行，把它消掉。
tip-rotate = 转一转再放
tip-rotate-about = 小圆圈是空洞。把这一块转成这样，放到星星那里，就没有空洞啦。
tip-fill-line = 把一行填满
tip-fill-line-about = 这一块放到星星那里，正好填满金色的 { $count } 行。填满的行会消掉！
tip-stay-low = 先填低的地方
tip-stay-low-about = 这一块放到星星那里，能低 { $count } 格。堆得越低，想的时间就越多。
tip-leave-no-gap = 下面不留空洞
tip-leave-no-gap-about = 这一块下面有 { $count } 个空洞，就是画小圆圈的地方。放到星星那里就正合适。
tip-drill = 用钻头补空洞
tip-drill-about = 钻头能穿过别的方块往下钻，可以补上星星那里的空洞。
tip-first-line = 填满一整行
tip-first-line-about = 把方块一个挨一个，从左墙排到右墙。填满的一行就会消掉！
tip-more-at-once = 一次多消几行
tip-more-at-once-about = 这一块消掉了 { $count } 行。再堆高一点，留出一条缝，就能一次消掉更多！
tip-faster = 再快一点点
tip-faster-about = 你放得很好，看看这一下！提前看一眼下一块，就能早点想好放哪里。

## A beginner's progress

progress-none-beginner = 每玩一局，这里就多一个小圆点。看看自己是怎么一点点进步的。
tile-games = 局数
tile-most-lines = 单局最多行
gentle-without-hard-drop = 轻松，无硬降

## Pauses and late presses

pad-lost = 手柄断开了。
pad-lost-by = { $name }的手柄断开了。
pad-lost-about = 重新插好就能继续。
pad-back = 手柄已经接好了。
field-hidden = 暂停时不显示
still-tapping = 先松开按键等一下，再选择。
