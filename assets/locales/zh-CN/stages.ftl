# Each stage of `journey/scenes`: its name, its sentence, and the words for a win. A value is the player's button for that action.

stage-first-line = 消掉第一行
stage-first-line-story = 填满一行，它就会消失！一直按住 { $soft }，让方块落进缺口。
stage-first-line-won = 噗的一下就没了！谁也不知道它们去了哪儿。

stage-shift = 左一步，右一步
stage-shift-story = 缺口跑到旁边去啦！用 { $left } 和 { $right } 追上它，再按住 { $soft }。
stage-shift-won = 这下缺口再也躲不掉了。

stage-turn = 翻个跟头
stage-turn-story = 这样放不进去。按 { $cw } 让方块转一转，转到正好为止。
stage-turn-won = 方块有点儿晕，不过很开心。

stage-biscuits = 一盒小饼干
stage-biscuits-story = 方饼干和长威化来啦！它们会自己往下掉。把盒子装满，别留缝。
stage-biscuits-won = 连渣都不剩。是谁全吃光了？

stage-sandwich = 谁咬了三明治？
stage-sandwich-story = 有人咬了好大一口！快把它补上。淡淡的影子就是方块要落下的地方。
stage-sandwich-won = 补好啦！咦，怎么整个都不见了？

stage-pip = 豆豆来挑战
stage-pip-story = 你每消一行，豆豆的方块就被顶高一截。把它顶到天花板！
stage-pip-won = 豆豆：“我、我是故意让你的！”

stage-noodles = 一大碗面条
stage-noodles-story = 森林里的午饭全是长长的面条。面条可以躺着，也可以按 { $cw } 站起来。
stage-noodles-won = 哧溜！小鹿也想来一碗。

stage-two-friends = 两个好朋友
stage-two-friends-story = 这个缺口要两块一起填。看看下一块是谁，给它留个位置。
stage-two-friends-won = 它们太要好了，手拉手一起跑掉啦。

stage-hollow-tree = 空心大树
stage-hollow-tree-story = 猫头鹰家的大树漏风啦。从下往上，把树洞塞满。
stage-hollow-tree-won = 猫头鹰不冷了。可是……树呢？

stage-four-lines = 一次消四行！
stage-four-lines-story = 让长条站起来，插进深深的缝里。一次消掉四行，就叫“四消”。
stage-four-lines-won = 轰隆！满森林的松鼠都被吵醒了。

stage-clearing = 自己玩一局
stage-clearing-story = 空空的场地，七种方块都来了！尽量铺平，别把空格盖住。
stage-clearing-won = 这可是真正的一局！大树都在哗哗鼓掌。

stage-moss = 和青苔赛跑
stage-moss-story = 青苔觉得自己赢定了，愿意让你二十行。快跑！
stage-moss-won = 青苔：“我刚才停下来看蘑菇了。”

stage-hold = 装进口袋
stage-hold-story = 这块不合适？按 { $hold } 把它存进口袋。以后再按一次，就能换出来。
stage-hold-won = 洗衣服之前，记得先掏掏口袋。

stage-shrimps = 小虾米
stage-shrimps-story = 这些方块小小的，哪儿都塞得下。别让它们溜走！
stage-shrimps-won = 方块虽小，你的本事可不小。

stage-whale = 鲸鱼肚子里
stage-whale-story = 咕咚！这里面好挤呀。消掉几行，给鲸鱼挠挠痒。
stage-whale-won = 阿——嚏！你被喷出来啦。

stage-hermit-crab = 寄居蟹搬家
stage-hermit-crab-story = 按 { $soft } 落到底就松手，横着钻到屋檐下，再按一次 { $soft }。
stage-hermit-crab-won = 正合适！寄居蟹有新家了。

stage-eel = 给鳗鱼留张床
stage-eel-story = 铺满四行，只把最右边一列空出来，那是留给长条睡觉的。
stage-eel-won = 鳗鱼美美地睡了整整一秒钟。

stage-stilt = 高跷的高塔
stage-stilt-story = 高跷最爱搭高塔。多消几行，帮它再高一点儿！
stage-stilt-won = 高跷：“上面风景真好。救命。”

stage-dig = 挖呀挖呀挖
stage-dig-story = 灰色的是石头。先消掉上面一行，下面的洞就露出来了。
stage-dig-won = 你比藏骨头的小狗还会挖。

stage-lost-sock = 失踪的袜子
stage-lost-sock-story = 有只袜子埋在最底下。往下挖，尽量别把方块压在洞口上。
stage-lost-sock-won = 找到了！好臭，还是埋回去吧。

stage-drill = 小钻头
stage-drill-story = 这个小不点儿是钻头。它能穿过方块，钻进正下方最深的洞里。
stage-drill-won = 嗡嗡嗡！连牙医都羡慕你。

stage-cheese = 奶酪上的洞
stage-cheese-story = 小老鼠啃了好多洞。用钻头去补洞，别的方块铺在上面。
stage-cheese-won = 小老鼠：“把洞还给我们！”

stage-bats = 谁关的灯？
stage-bats-story = 蝙蝠怕亮，方块过一会儿就看不见了。你还记得它们在哪儿吗？
stage-bats-won = 摸黑也能赢，你是小蝙蝠吧？

stage-mole = 和地鼠比挖洞
stage-mole-story = 地鼠挖得快，可它要挖的多得多。抢先挖完你的石头！
stage-mole-won = 地鼠：“我今天忘戴眼镜了。”

stage-bomb = 捂住耳朵
stage-bomb-story = 炸弹能炸开洞口的盖子。道具栏里有炸弹的话，按 { $item1 } 就能拿出来。
stage-bomb-won = 啊？你说什么？大点儿声！

stage-pyramid = 金字塔
stage-pyramid-story = 它挡住骆驼的路了。把两边填平，或者按 { $item1 } 用炸弹炸开。
stage-pyramid-won = 四千年的金字塔，一会儿就没了。

stage-magic-lamp = 神灯
stage-magic-lamp-story = 灯神每次都送你一件不同的宝贝。按 { $item1 }，看看会发生什么！
stage-magic-lamp-won = 灯神累坏了，要回灯里躺一会儿。

stage-bazaar = 全场免费送
stage-bazaar-story = 今天每消一行就送一个道具，按它下面写的键就能用。都试试吧！
stage-bazaar-won = 老板后悔说“免费”了。

stage-hourglass = 沙漏
stage-hourglass-story = 沙子漏完之前，能消多少行就消多少行。
stage-hourglass-won = 时间到！快倒倒鞋里的沙子。

stage-mason = 和石匠比砌墙
stage-mason-story = 石匠要砌六十行，你只要砌八行。嗯，很公平。
stage-mason-won = 石匠：“谁把我的铲子藏起来了？”

stage-snowflakes = 怪模怪样的雪花
stage-snowflakes-story = 这些方块长得可真怪。按 { $cw } 转一转，看看哪里放得下。
stage-snowflakes-won = 长得再怪，也有合适的位置。

stage-snowman = 怕冷的雪人
stage-snowman-story = 雪人冻得直哆嗦！不管天上掉下什么，都拿来给它盖上。
stage-snowman-won = 太暖和了，雪人化掉啦。哎呀。

stage-snowball = 滚雪球
stage-snowball-story = 每放一块都要消行，一块接一块，这就叫“连击”！
stage-snowball-won = 雪球还在滚。下面的快让开！

stage-penguins = 扭扭企鹅
stage-penguins-story = 只来了两种扭来扭去的方块。让它们站起来，同色的叠在一起。
stage-penguins-won = 企鹅居然排好队了，真是头一回。

stage-fresh-snow = 一个脚印也不留
stage-fresh-snow-story = 把场地消得一格不剩，这就叫“全消”！
stage-fresh-snow-won = 真干净！要不顺便把房间也收拾了？

stage-twirl = 和陀螺打雪仗
stage-twirl-story = 陀螺会朝你扔灰色的行。不停地消行，坚持到它把自己转晕。
stage-twirl-won = 陀螺：“怎么有三个你？”

stage-lava = 地板烫脚啦
stage-lava-story = 石头不停地从下面冒出来。来一行消一行，别被顶到头！
stage-lava-won = 还好，只烤焦了一点点。

stage-twister = 捣蛋龙卷风
stage-twister-story = 大风会时不时把你的方块转一下。没关系，再转回来！
stage-twister-won = 你赢了，就是发型有点儿乱。

stage-keyhole = 钥匙孔
stage-keyhole-story = 掉不进去，却能转进去。按 { $soft } 落到底就松手，转一下，再按 { $soft }。
stage-keyhole-won = 咔嗒！它到底是怎么进去的？

stage-hot-potato = 烫手的山芋
stage-hot-potato-story = 好烫好烫！方块掉得飞快。别慌，落地以后还能再挪一挪。
stage-hot-potato-won = 快吹吹手指头。

stage-chimney = 火山打嗝了
stage-chimney-story = 往火山口里塞方块，把石头全消掉。越往下越窄哦。
stage-chimney-won = 嗝。这下舒服多了。

stage-ripple = 急性子涟漪
stage-ripple-story = 涟漪手快，可它要消八十行。稳住，消完你的十行就赢。
stage-ripple-won = 涟漪：“这儿太热，我快被烤干了。”

stage-t-spin = 第一个 T 旋
stage-t-spin-story = 让 T 站起来，按 { $soft } 落到底就松手，把它转进屋檐下，再按 { $soft }。
stage-t-spin-won = 这可是真正的 T 旋！快去告诉大人。

stage-docking = 飞船对接
stage-docking-story = T 旋要有屋檐才行。没有就先搭一个，再把飞船转进去。
stage-docking-won = 对接成功，一点儿漆都没蹭掉。

stage-aliens = 外星来客
stage-aliens-story = 外星方块有五格！太空里东西不会掉，慢慢想，想好了再按住 { $soft }。
stage-aliens-won = 它们说：“叽里咕噜。”大概是谢谢吧。

stage-countdown = 三、二、一……
stage-countdown-story = 火箭要靠四消才能飞。空出一列，按 { $hold } 存一根长条备用。
stage-countdown-won = 发射！等等，谁带三明治了？

stage-invader = 太空小怪兽
stage-invader-story = 它只是想要个抱抱。炸弹、钻头、地震，有什么就送它什么！
stage-invader-won = 它笑得太厉害，笑散架了。

stage-bastion = 最后的堡垒
stage-bastion-story = 消一两行只能给堡垒挠痒痒。来一次四消，就能把它整个掀翻！
stage-bastion-won = 堡垒：“从今天起，我改名叫平房。”
