## Beside the field

hud-hold = 暂存
hud-next = 下一块
hud-score = 得分
hud-best = 最佳
hud-level = 等级
hud-lines = 行数
hud-lines-left = 剩余行数
hud-garbage-left = 剩余垃圾行
hud-time = 时间
hud-time-left = 剩余时间
hud-pps = 块/秒
hud-keys-a-piece = 每块按键
hud-pieces = 方块数
hud-back-to-back = 连续大消
hud-target = 目标
hud-target-of = 目标：{ $numbers }
hud-faults = 多余操作
hud-faults-short = 多余
hud-attack = 攻击
hud-apm = 攻击/分
hud-grade = 段位
hud-survival = 坚持时间
hud-sections = 分段
hud-transitions = 加速时得分
hud-charge = DAS
hud-quad-rate = 四消率
hud-drought = 长条间隔
hud-burned = 零散消行
hud-tap-rate = 连按/秒
hud-race-lead = 领先
hud-slow = 减速：{ $seconds } 秒
level-number = 等级 { $level }
get-ready = 准备
hold-to-retry = 按住以重来
assisted = 有辅助
frame-time = 帧耗时 { $ms } 毫秒

## Call-outs

call-lines =
    { $lines ->
        [1] 单消
        [2] 双消
        [3] 三消
        [4] 四消
       *[other] { $lines } 行
    }
call-spin = { $piece } 旋
call-mini-spin = 迷你 { $piece } 旋
call-perfect = 全消
call-fresh-field = 重新再来
call-grade = 段位 { $grade }

## Pause

paused = 已暂停
go-on = 继续
restart = 重新开始
restart-question = 重新开始吗？这一局已玩了 { $time }，将无法找回。
end-game-question = 现在结束吗？这一局已玩了 { $time }，结束后不能继续。
end-round = 结束本局
end-game = 结束本局
save-and-quit = 保存并退出

## Results

game-over = 游戏结束
finished = 完成！
place = 第 { $place } 名
new-best = 新纪录！
unranked = 不计排名
play-again = 再来一局
review = 复盘
watch = 观看回放
to-title = 回到主菜单
result-score = 得分
result-level = 等级
result-time = 时间
result-lines = 行数
result-pieces-a-second = 每秒方块数
result-keys-a-piece = 每块按键数
result-faults = 多余操作
result-singles = 单消
result-doubles = 双消
result-triples = 三消
result-quads = 四消
result-spins = T 旋（没消行）
result-spin-singles = T 旋单消
result-spin-doubles = T 旋双消
result-spin-triples = T 旋三消
result-mini-spins = 迷你 T 旋
result-perfect-clears = 全消
result-best-combo = 最高连击

## Versus

versus-about = 一次消除两行或更多，就会把灰色的“垃圾行”顶进对手的场地。坚持到最后就赢。
seat-number = 玩家 { $number }
seat-who = 谁来玩
seat-join = 朋友在自己的手柄上按任意键即可加入，最多四人；两人也可以共用键盘。
share-keyboard = 共用键盘
station-keyboard = 键盘
station-left-keys = 键盘左半
station-right-keys = 键盘右半
station-pad = 手柄 { $number }
station-unplugged = 手柄已断开
bot = 电脑
own-bot = 自己的电脑程序
bot-level = 电脑等级
bot-of-level = 电脑 { $level } 级
first-to = 赢几局获胜
first-to-wins = 先赢 { $wins } 局获胜
wins-round = { $name }赢得本局
wins-match =
    { $name }
    赢得比赛！
draw = 平局
next-round = 下一局
rematch = 再赛一场
forfeit = 程序被判负：{ $cause }。
forfeit-cannot-start = 无法启动
forfeit-refused-rules = 它拒绝了规则
forfeit-hung = 它不再应答
forfeit-died = 它中途退出了
forfeit-flooded = 它的输出过多
forfeit-illegal-moves = 它没有给出合法的走法
seat-remove = 去掉这个座位
add-bot = 添加电脑对手
bot-short = 电脑 { $level }
station-waiting = 请按手柄键
no-winner = 本局没有胜者
round-place = 第{ $place }名
