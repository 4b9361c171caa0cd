## The Progress screen

progress = 我的进步
progress-none = 打完一局，它就会出现在这里。
progress-none-chart = 每局成绩是一个点，点开就能看回放。金色的线是你的最佳成绩，满八局后会画出趋势。
progress-none-figures = 下方会显示你的速度和准确程度，以及它们的变化。
progress-none-map = 还有一张图会标出你在哪里多按了键，每个位置都有专项练习。
source-imported-matches = 导入的对战
source-imported-games = 导入的单人局
period-all = 全部
period-year = 近一年
period-quarter = 近 90 天
period-month = 近 30 天
period-week = 近 7 天
metric-pps = 每秒块数
metric-keys-a-piece = 每块按键
metric-finesse = 按键效率
metric-apm = 每分钟攻击
metric-accuracy = 准确率
chart-games = 共 { $games } 局
chart-few-games = 再打 { $games } 局就会画出趋势
chart-best = 最佳 { $value }
chart-none-in-period = 这段时间没有带这项数据的对局，请选择更长的时间。
chart-none-finished = 完成一次目标，你的用时就会出现在这里。
chart-none-yet = 分析过至少十块的对局后，这项数据就会出现。
chart-earlier = 往前
chart-later = 往后
short-date = { $month }月{ $day }日
backlog-counting = 正在统计，还剩 { $games } 局
backlog-reviewing = 正在复盘，还剩 { $games } 局
map-heading = 多余操作：按方块和列
map-clean = 最近的对局没有多余操作
map-unknown = 这些对局没有这项数据
map-cell = 第 { $column } 列的 { $piece }：{ $faults } 次多余操作
map-drill = 练习

## Why a game went as it did

splits = 分段
splits-against-best = 分段，对比你的最佳
against-best = 对比你的最佳
splits-none = 这一局在第一个分段之前就结束了。
splits-no-record = 导入的分数没有回放。
split-rows = 挖 { $rows } 行
lost-time = 损失的时间
lost-seconds = { $seconds } 秒
lost-pause = { $count } 次停顿
lost-misdrop = { $count } 次放错
lost-fault = { $count } 次多余操作
lost-sentence = { $cause }耽误了 { $seconds } 秒，第 { $line } 行时最多。
lost-worst-pause = 最长的停顿在第 { $line } 行。
lost-worst-misdrop = 最费时的放错在第 { $line } 行。
lost-worst-fault = 最慢的多余操作在第 { $line } 行。
plot-lines = 行数走势
plot-garbage = 挖掘走势
plot-score = 得分走势
plot-best = 你的最佳
hud-lead = 对比最佳
figure-lead = 与最佳成绩的差距
race-best = 与最佳回放比赛
pacer = 你的最佳

## Medals

medals = 奖牌
medals-heading = 奖牌
medals-count = 已得 { $earned } 枚，共 { $all } 枚
medals-all = 四枚全部到手
medals-none = 内置的排名模式在其原有规则下才有奖牌。
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-diamond = 钻石牌
medal-grade = 段位 { $grade }
medal-level = 等级 { $level }
medal-next = { $medal }：{ $value }
medal-earned = 获得{ $medal }！

## The daily game

daily-title = 每日挑战：{ $mode }
daily-for-everyone = 今天大家玩的都一样
daily-streak = 已坚持 { $days } 天
daily-days-played = 累计参加 { $days } 天。休息一天不会中断记录。
daily-copy = 复制成绩
daily-copied = 已复制
daily-no-clipboard = 无法使用剪贴板
daily-line = Minowell { $date } · { $mode } { $result } · { $pps } PPS · 尝试 { $tries } 次 · { $streak }

## The ladder

ladder = 天梯
ladder-about = 先赢两局就算打败对手。不让步、一对一和这些电脑打的每一局，都会改变你的等级分。
ladder-your-rating = 你的等级分
ladder-rating = 等级分 { $rating }
ladder-challenge = 挑战
ladder-beaten = 已击败
ladder-next = 下一个
ladder-has-beaten = 你击败了{ $name }！
ladder-rounds-won = 你赢的局数
ladder-rounds-lost = 你输的局数
bot-name-1 = 豆豆
bot-name-2 = 青苔
bot-name-3 = 高跷
bot-name-4 = 地鼠
bot-name-5 = 石匠
bot-name-6 = 陀螺
bot-name-7 = 涟漪
bot-name-8 = 堡垒
bot-name-9 = 白霜
bot-name-10 = 天顶
bot-style-1 = 笨手笨脚
bot-style-2 = 来啥放啥
bot-style-3 = 会用暂存
bot-style-4 = 多想一步
bot-style-5 = 会钻屋檐
bot-style-6 = T 旋
bot-style-7 = 又快又稳
bot-style-8 = 从不放错
bot-style-9 = 想得很远
bot-style-10 = 全能
bot-about-1 = 豆豆每三块就放错一块。它几乎不进攻，你可以慢慢来。
bot-about-2 = 青苔来一块放一块，偶尔送来一两行。一次四消就够它忙的。
bot-about-3 = 高跷学会了暂存，但不看下一块，也还常常放错。
bot-about-4 = 地鼠会连下一块一起考虑，大约每秒放一块。攻击要攒够了一起送。
bot-about-5 = 石匠一次想三块，会把方块滑进屋檐下，也很少放错。
bot-about-6 = 陀螺是第一个会 T 旋的，攻击强了不少。它偶尔会放错，那就是你的机会。
bot-about-7 = 涟漪和陀螺一样会 T 旋，但更快，几乎不放错。手里留一次攻击用来抵消。
bot-about-8 = 堡垒从不放错，每秒放两块。等它刚用完攻击时再出手。
bot-about-9 = 白霜一次想四块，每块大约送出一行。堆得低一些，攻击不要停。
bot-about-10 = 天顶没有偏好。它会算遍所有已知的方块，然后走最好的一步。

## Today

today = 今天
today-own-puzzles = 你自己的失误
today-due = 最多有 { $puzzles } 道错题可以练
today-puzzles = 做几道题
today-puzzle-rating = 按你的等级分 { $rating } 挑选
today-finesse = 练习：第 { $column } 列的 { $piece }
today-faults = 最近在这里有 { $faults } 次多余操作
today-why-spins = 错过 T 旋让你损失最多
today-why-dig = 盖住空洞让你损失最多
today-why-combo = 连击中断让你损失最多
today-why-pressure = 堆得太高让你损失最多
today-medal = { $mode }的{ $medal }
today-medal-target = 下一枚奖牌：{ $value }
today-ladder = 挑战{ $name }
today-ladder-level = 天梯第 { $level } 级，共 10 级
