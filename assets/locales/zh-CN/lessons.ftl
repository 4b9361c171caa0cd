# The name, goal and hint of each lesson in `lessons/lessons.toml`.

lesson-no-holes-name = 不留空洞
lesson-no-holes-goal = 被盖住的空格会让那一行消不掉。放下三块，不盖住任何空格。
lesson-no-holes-hint = S 和 Z 需要一格高的台阶。给 O 留两格平地。

lesson-deep-gap-name = 深坑
lesson-deep-gap-goal = 深坑不一定要等 I。用 J 消除三行。
lesson-deep-gap-hint = 把 J 竖起来，钩子在上、朝右。

lesson-keep-the-well-name = 留好井
lesson-keep-the-well-goal = 填平缺口，留着最右一列，再用 I 一次消四行。
lesson-keep-the-well-hint = L 倒过来放在左边。O 停在离墙一列的地方。

lesson-skim-name = 削行
lesson-skim-goal = 堆得很高，I 又不来。消除两行，同时不堵井。
lesson-skim-hint = 把 J 倒过来，让钩子伸进井里。

lesson-tuck-name = 平移塞入
lesson-tuck-goal = 方块落地后还能移动。填上被盖住的空格，也别盖住别的。
lesson-tuck-hint = 把 L 右移一列后软降，落到底就松手，再向左滑到屋檐下。

lesson-twist-name = 旋转塞入
lesson-twist-goal = 落不进去的缺口，有时可以转进去。消除两行。
lesson-twist-hint = 把 S 顺时针转，软降进缺口，再顺时针转一次。

lesson-spin-single-name = 第一个 T 旋
lesson-spin-single-goal = 让 T 的最后一个动作是转进屋檐下，并消除一行。
lesson-spin-single-hint = 让 T 朝右，软降到底，再顺时针转一次。

lesson-spin-double-name = T 旋双消
lesson-spin-double-goal = 用 T 旋消除两行。它的攻击力和一次消四行一样。
lesson-spin-double-hint = 让 T 背对屋檐，软降进凹口，再把它转成朝下。

lesson-build-a-slot-name = 搭 T 槽
lesson-build-a-slot-goal = 用 Z 搭出屋檐，再用 T 旋消除两行。
lesson-build-a-slot-hint = 把 Z 平放，靠住右边，让它伸到凹口的一角上方。

lesson-spin-mini-name = 迷你 T 旋
lesson-spin-mini-goal = 墙可以代替屋檐。用迷你 T 旋消除这一行。
lesson-spin-mini-hint = 把 T 平着靠到左墙，软降到底，再顺时针转。

lesson-spin-triple-name = T 旋三消
lesson-spin-triple-goal = 旋转可以把 T 向下踢两行。用它消除三行。
lesson-spin-triple-hint = 让 T 平着软降，向左滑到屋檐下，再顺时针转。

lesson-back-to-back-name = 连续大消
lesson-back-to-back-goal = 四消和 T 旋叫“大消”，连续两次有加成（B2B）。先做 T 旋双消，再一次消四行。
lesson-back-to-back-hint = 先把 T 转进去。消除之后，I 就能落进井里。

lesson-uncover-name = 揭开空洞
lesson-uncover-goal = 先消掉盖在洞上的那一行，再消洞所在的行。
lesson-uncover-hint = 把 L 平放进上面一行，再把 J 竖着插进洞里。

lesson-dig-name = 挖掘
lesson-dig-goal = 用三个方块消掉三行灰色的垃圾行。
lesson-dig-hint = 从上往下挖。把每一块竖着插进洞里，别压住下面的洞。

lesson-combo-name = 连击
lesson-combo-goal = 四个方块，每一块都要消行。
lesson-combo-hint = 每一块都要正好填满一行。先把 L 平放在缺口右侧。

lesson-opener-name = 开局定式
lesson-opener-goal = 在空场地上搭出 TKI 定式，最后用 T 旋双消。
lesson-opener-hint = I 原地平放，L 竖在左墙，S 竖在 I 的右端，O 放右下角，Z 平放，J 放在最上面。

lesson-perfect-clear-name = 全消
lesson-perfect-clear-goal = 让场地上一格不剩，这就是全消。
lesson-perfect-clear-hint = J 和 L 平放在两端，像一只碗，I 就是盖子。

lesson-perfect-opener-name = 四行全消
lesson-perfect-opener-goal = 这个定式还剩三块的空间。完成全消。
lesson-perfect-opener-hint = 把 J 转进去，平放在底部。T 朝下放入，I 平放在最上面。

lesson-fewest-keys-name = 最少按键
lesson-fewest-keys-goal = 硬降之前只按两次键，消除两行。
lesson-fewest-keys-hint = 按住“左移”直到墙边，这只算一次。再按一下“右移”。

lesson-floor-name = 贴地移动
lesson-floor-goal = 方块一出现就落地。让两个方块沿着表面走进缺口，再按“下”键固定。
lesson-floor-hint = 方块会掉进途中遇到的第一个缺口，而且爬不出来。每走一格按一下。

lesson-initial-turn-name = 预先旋转
lesson-initial-turn-goal = 躺在堆面上的长条立不起来。让它一出现就已经转好，再消除四行。
lesson-initial-turn-hint = 把 O 放到左墙边。锁定它之前按住旋转键，一直按到长条出现。

lesson-sonic-drop-name = 先落再移
lesson-sonic-drop-goal = 这里硬降不会锁定。先让第一个 O 落地，再把它移到悬空处下面，消除两行。
lesson-sonic-drop-hint = 左移两格，硬降，再左移两格。按“下”键就会固定。
