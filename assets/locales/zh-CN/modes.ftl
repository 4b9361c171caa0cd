## The mode screen

modes = 选择模式
modes-modern = 现代
modes-old-school = 怀旧
modes-mastery = 街机大师
modes-challenges = 挑战
modes-page-main = 主要
modes-page-more = 挑战
modes-page-own = 自定义
modes-own = 自定义
modes-more = 更多模式
mode-broken = 此文件无法使用
mode-broken-short = 文件有误
mode-unused-key = { $file } 第 { $line } 行：{ $key } 不起作用。
start = 开始
start-level = 起始等级
mode-part = 分段练习
part-transition = 升级前
gentle = 轻松
gentle-off = 关
gentle-on = 开
gentle-no-hard-drop = 开，无硬降

## Names

mode-marathon = 马拉松
mode-endless = 无尽
mode-sprint = 四十行
mode-ultra = 两分钟
mode-dig = 挖掘
mode-zen = 悠闲
mode-classic = 经典
mode-retro = 复古
mode-wide = 宽场地
mode-tower = 高塔
mode-odd = 怪方块
mode-arcade = 街机
mode-nes = NES
mode-master = 大师
mode-death = 极速
mode-sprint-20 = 二十行
mode-sprint-100 = 一百行
mode-sprint-1000 = 一千行
mode-dig-100 = 挖掘百行
mode-survival = 生存
mode-all-spin = 全旋得分
mode-fading = 渐隐
mode-invisible = 隐形
mode-big = 大方块
mode-versus = 对战

## What each is

mode-about-marathon = 方块越落越快。消除 150 行，争取最高分。
mode-about-endless = 没有终点的马拉松。20 级之后，方块落地后固定得越来越快。
mode-about-sprint = 尽快消除四十行。
mode-about-ultra = 在两分钟内争取最高分。
mode-about-dig = 尽快消掉 18 行灰色方块，每行都有一个缺口。
mode-about-zen = 不着急，也不会输。放错了随时可以撤回。
mode-about-classic = 红白机时代的规则：只能看到下一块，不能暂存，也不能一键落到底。
mode-about-retro = 就像小时候的掌机。偶尔会掉下一个钻头，它能钻进方块堆，补上空洞。
mode-about-wide = 宽 15 格、高 25 格的大场地。靠墙旋转时，方块会自动让开。
mode-about-tower = 宽 12 格、高 22 格，每消一行就快一点。比谁消的行多。
mode-about-odd = 除了常见的七种方块，还有小方块和带缺口的方块。
mode-about-arcade = 消行获得道具，小心旋风转动你的方块。
mode-about-nes = 逐帧还原红白机：只预览一块，没有暂存、硬降和踢墙。
mode-about-master = 升到 999 级并获得段位。从 500 级起，方块一出现就落地。
mode-about-death = 方块一出现就落地，固定得越来越快。在 3 分 25 秒内到达 500 级才能继续。
mode-about-sprint-20 = 尽快消除二十行。
mode-about-sprint-100 = 尽快消除一百行。
mode-about-sprint-1000 = 尽快消除一千行。
mode-about-dig-100 = 尽快消掉 100 行灰色方块，每行都有一个缺口。
mode-about-survival = 灰色方块从下面不断顶上来，越来越快。坚持得越久越好。
mode-about-all-spin = 限时两分钟。任何方块只要转进动弹不得的位置，都能像 T 旋一样得分。
mode-about-fading = 方块放好四秒后就看不见了。尽量多消行。
mode-about-invisible = 方块一放好就看不见了，全凭记忆来堆。
mode-about-big = 方块大一倍，场地只有五格宽。

## Items

item-bomb = 炸弹
item-drill = 钻头
item-bar = 长条
item-sweep = 扫帚
item-quake = 地震
item-slow = 减速
item-about-bomb = 炸掉落点周围 3×3 范围的方块。
item-about-drill = 穿过方块堆，填补空洞。
item-about-bar = 把当前方块变成长条。
item-about-sweep = 清除最下面两行。
item-about-quake = 震落所有悬空的方块。
item-about-slow = 下落速度减半，持续 20 秒。
item-none = 空
item-about-none = 消行即可获得道具。
twister = 旋风！

## Races

versus-mode = 模式
race-about-time = 所有人的方块顺序相同，不互送垃圾行。先到终点者获胜。
race-about-result = 所有人的方块顺序相同，不互送垃圾行。成绩最好者获胜。
race-about-survival = 所有人的方块顺序相同。坚持到最后者获胜。
race-needs-people = 电脑不会玩这个模式。请让每个座位都坐上玩家：按另一个手柄上的按钮，或共用键盘。
