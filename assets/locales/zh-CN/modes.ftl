## The mode screen

modes = 选择模式
modes-modern = 现代
modes-old-school = 怀旧
modes-own = 自定义
modes-more = 自定义模式从第 2 页开始
mode-broken = 此文件无法使用
mode-broken-short = 文件有误
start = 开始
start-level = 起始等级
gentle = 轻松
gentle-off = 关
gentle-on = 开，不排名
gentle-no-hard-drop = 开，无硬降

## Names

mode-marathon = 马拉松
mode-endless = 无尽
mode-sprint = 四十行
mode-ultra = 限时
mode-dig = 挖掘
mode-zen = 禅
mode-classic = 经典
mode-retro = 复古
mode-wide = 宽屏
mode-tower = 高塔
mode-odd = 异形
mode-arcade = 街机
mode-versus = 对战

## What each is

mode-about-marathon = 方块越落越快。消除 150 行，争取最高分。
mode-about-endless = 没有终点的马拉松。20 级之后，方块锁定得越来越快。
mode-about-sprint = 尽快消除四十行。
mode-about-ultra = 在两分钟内争取最高分。
mode-about-dig = 尽快挖穿 18 行垃圾行。
mode-about-zen = 不着急，也不会输。随时可以撤销。
mode-about-classic = 八位机规则：只预览一块，没有暂存、硬降和踢墙。
mode-about-retro = 偶尔会出现钻头，它能穿过方块堆，填补空洞。
mode-about-wide = 15×25 的大场地。旋转时方块会自动避开墙壁。
mode-about-tower = 12×22 的场地，每消一行就快一点。按行数排名。
mode-about-odd = 除了常见的七种方块，还有小方块和带缺口的方块。
mode-about-arcade = 消行获得道具，小心旋风转动你的方块。

## Items

item-bomb = 炸弹
item-drill = 钻头
item-bar = 长条
item-sweep = 清扫
item-quake = 地震
item-slow = 减速
item-about-bomb = 炸掉落点周围 3×3 的方块。
item-about-drill = 穿过方块堆，填补空洞。
item-about-bar = 把当前方块变成长条。
item-about-sweep = 清除最下面两行。
item-about-quake = 震落所有悬空的方块。
item-about-slow = 下落速度减半，持续 20 秒。
item-none = 空
item-about-none = 消行即可获得道具。
twister = 旋风！
