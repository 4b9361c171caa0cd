## The welcome

welcome = 欢迎
welcome-question = 你以前玩过哪种方块游戏？
welcome-new = 没玩过，我是新手
welcome-new-about = 操作放慢，从简单的关卡开始
welcome-new-in-full = 操作放慢，从小关卡开始。按住 ↓ 方块就落得更快，这叫软降。
welcome-handheld = 玩过掌上游戏机
welcome-handheld-about = 和当年一样：↑ 旋转，↓ 下落
welcome-handheld-in-full = 手柄和键盘都是 ↑ 旋转、↓ 下落。当年的那个游戏也在这里，就是“复古”模式。
welcome-experienced = 常玩，我是老手
welcome-experienced-about = 操作灵敏，推荐题目和对战
welcome-experienced-in-full = 操作灵敏，显示全部数据，还有题目和电脑对手等你挑战。
welcome-skip = 跳过
today-handheld = 就是当年掌上游戏机里的玩法

## Names and pictures

your-name-question = 你叫什么名字？
# The first 18 that no player has are offered.
ready-names = 爸爸, 妈妈, 爷爷, 奶奶, 外公, 外婆, 哥哥, 姐姐, 弟弟, 妹妹, 宝贝, 小明, 乐乐, 多多, 果果, 朵朵, 天天, 星星, 叔叔, 阿姨, 团团, 圆圆, 小虎, 小雨
numbered-player = 玩家 { $number }
name-spell = 自己拼写
name-ready = 现成的名字
name-taken = 已经有玩家叫这个名字了。
name-keeps-games = “无名氏”的成绩和进度都会跟着新名字走。
give-a-name = 起个名字
name-and-picture = 名字和头像
played-before = 以前玩过什么

## Switching player

players-question = 谁来玩？
switch-to = 换成{ $name }
match-standing = 比分 { $wins }

## Drops

gentle-about = 轻松：方块的下落速度减半，落地后还会等一秒才固定。
gentle-about-no-hard-drop = 轻松，并且关掉“硬降”（一按就落到底），不怕按错。
help-drops = 软降和硬降
help-drops-about = 软降：按住时方块落得更快，松手就恢复。硬降：按一下，方块直接落到底并固定。

## Pads

pad-marks-retro = 复古：A B X Y L R
pad-marks-sega = 世嘉
