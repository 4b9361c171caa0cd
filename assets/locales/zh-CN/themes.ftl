## 主题与特效

theme = 主题
theme-about = 场景、方块和音乐。“简洁”只有静止的纯色背景。
theme-auto = 随模式
theme-plain = 简洁
theme-dusk = 黄昏
theme-forest = 森林
theme-reef = 浅海
theme-deep = 深海
theme-aurora = 极光
theme-storm = 风暴
theme-moonrise = 月出
theme-dunes = 沙丘
theme-cavern = 洞穴
theme-orbit = 星环
theme-classic = 经典
theme-handheld = 掌机
theme-meadow = 草原
theme-keep = 红砖塔
theme-candy = 糖果洞
theme-arcade = 街机
effects = 特效
effects-about = 火花、闪光和震动的强度。为 0 时没有特效。
skin-auto = 随主题
skin-pixel = 像素
skin-lcd = 液晶

## Call-outs and banners

call-back-to-back = 连续大消
call-back-to-back-short = B2B
call-combo = 连击
call-cancel = 抵消
call-lines-left =
    { $lines ->
        [1] 最后一行
       *[other] 还剩 { $lines } 行
    }
banner-go = 开始
banner-roll = 最后一分钟
banner-finish = 完成
banner-winner = 胜利
banner-knock-out = 出局
banner-game-over = 游戏结束
