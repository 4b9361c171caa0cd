## The map

journey = 闯关之旅
journey-first-steps = 从头学起：闯关之旅
journey-today = 下一关：{ $stage }
journey-play = 开始
journey-return = 回我那一关
journey-scene-before = 上一站
journey-scene-after = 下一站
scene-dusk = 晚霞湖
scene-forest = 萤火虫森林
scene-reef = 泡泡海
scene-cavern = 水晶洞
scene-dunes = 热气球沙漠
scene-aurora = 极光雪原
scene-storm = 坏脾气火山
scene-orbit = 外太空

## Goals and stars

journey-goal-puzzles = 解开 { $count } 道小题
journey-goal-lines = 消掉 { $count } 行
journey-goal-garbage = 挖掉 { $count } 行灰石头
journey-goal-seconds = 坚持 { $count } 秒
journey-goal-quads =
    { $count ->
        [1] 一次消掉四行
       *[other] 完成 { $count } 次四消
    }
journey-goal-spins =
    { $count ->
        [1] 用 T 旋消行
       *[other] 用 T 旋消行 { $count } 次
    }
journey-goal-combo = 连续 { $count } 块都消行
journey-goal-perfect =
    { $count ->
        [1] 消得一格不剩
       *[other] 完成 { $count } 次全消
    }
journey-goal-knock-out = 把{ $rival }顶到头
journey-star-misses =
    { $count ->
        [0] 一次也不放错
       *[other] 放错不超过 { $count } 次
    }
journey-star-pieces = 最多用 { $count } 块
journey-star-seconds = { $count } 秒内获胜
journey-star-lines = 还要消掉 { $count } 行
journey-figure-misses = 放错了 { $count } 次
journey-figure-pieces = 已用 { $count } 块
journey-figure-seconds = 已用 { $count } 秒
journey-figure-lines = 已消 { $count } 行

## In play

journey-puzzle = 第 { $number } 题，共 { $total } 题
journey-press = 这样按
journey-press-any = 按任意键开始
journey-hard-drop = { $hard } 是硬降，一按方块就直接落到底！先用 { $left } { $right } 移动，用 { $cw } 旋转。
journey-cheer-0 = 对啦！
journey-cheer-1 = 正正好！
journey-cheer-2 = 真漂亮！
journey-cheer-3 = 太棒了！
journey-comfort-0 = 哎呀！再来一次吧
journey-comfort-1 = 迷路啦，再来一次！
journey-comfort-2 = 没人看见，再来一次！

## After a stage

journey-won = 过关啦！
journey-scene-won = 这一站通关！
journey-all-won = 全部通关！
journey-next-star = { $figure }。做到“{ $mark }”，就能再得一颗星。
journey-topped-out = 好高的一座塔！
journey-slower = 碰到顶啦。再来一次，这回方块会掉得慢一些。
journey-outrun = 被{ $rival }抢先啦！
journey-same-pieces = 再来一次吧！方块的顺序不会变，你已经心里有数了。
journey-next-stage = 下一关
journey-next-scene = 去下一站
journey-home = 看看我的星星
journey-again = 再玩一次
journey-skip = 先跳过
journey-map = 回地图
