lesson-first = 入门
lesson-first-a = 数字表示周围有几颗雷。这个 1 只挨着一个未打开的格子。右键点它，插上旗。
lesson-first-b = 这个 1 的雷已经找到了。点开它的另一格。
lesson-first-c = 这个 1 的旗已经插够。点一下这个 1，就能一次打开周围其余的格子，这叫双击。
lesson-first-d = 用这两条规则打开所有安全的格子。点错不要紧。

lesson-basics = 两条基本规则
lesson-basics-a = 三个格子，三颗雷。都插上旗。
lesson-basics-b = 已有两面旗，其余的都安全。打开它们。

lesson-1-1 = 1-1 定式
lesson-1-1-a = 阴影格里有一颗雷，两个 1 都够了。打开第三格。
lesson-1-1-b = 同样的道理，这次多出三格。打开它们。

lesson-1-2 = 1-2 定式
lesson-1-2-a = 阴影格里只有一颗雷，2 还差一颗。给它插旗。
lesson-1-2-b = 沿墙时：2 的外侧是雷，1 的外侧安全。两格都标出来。

lesson-lines = 1-2-1 及同类
lesson-lines-a = 1-2-1：雷正对着两个 1。把五格都标出来。
lesson-lines-b = 1-2-2-1：雷正对着两个 2。把六格都标出来。
lesson-lines-c = 2-1-2：一颗雷正对 1，两个 2 的外侧各一颗。把五格都标出来。

lesson-reduction = 减雷
lesson-reduction-a = 两个 2 各减去这面旗，就是 1-1。打开安全的那格。
lesson-reduction-b = 减去这面旗，2-3 就是 1-2。两格都标出来。
lesson-reduction-c = 减去这面旗，2-3-2 就是 1-2-1。把五格都标出来。

lesson-holes = 挖坑
lesson-holes-a = 两个 1 的雷都在阴影格里。打开坑后面的三格。
lesson-holes-b = 再深一步，道理相同。打开后面的三格。

lesson-triangles = 三角
lesson-triangles-a = 三个共用的格子已满足第二个数字。打开只属于它的格子。
lesson-triangles-b = 共用的格子装不下较大数字所需的雷。把能确定的都标出来。

lesson-corners = 拐角
lesson-corners-a = 每个 1 最多给 3 一颗雷，所以角上是雷。把三格都标出来。
lesson-corners-b = 外侧两个 2 各给中间一颗雷，所以角上安全。把三格都标出来。

lesson-chains = 连续减法
lesson-chains-a = 中间的数字从两边各得一颗雷。打开剩下的格子。
lesson-chains-b = 把一组格子的结论从一个数字传到下一个。标出最后能确定的格子。

lesson-counter = 数剩余雷数
lesson-counter-a = 最后一颗雷在阴影格里。打开其余所有格子。
lesson-counter-b = 剩下的雷全在这几组里。打开其余的格子。

lesson-guessing = 怎样猜
lesson-guessing-a = 有时没有一格是确定的。一颗雷藏在 1 周围的三格里，另一颗藏在其余八格里。打开一个风险最低的格子。
lesson-guessing-b = 这三格的风险一样，但其中一格就算打开，也给不出任何新信息。打开一个能帮你确定其余格子的。

lesson-chapter-basics = 一个数字
lesson-chapter-pairs = 两个数字一起看
lesson-chapter-hidden = 藏起来的定式
lesson-chapter-expert = 像高手一样思考
lesson-game-basics = 第一局实战
lesson-game-pairs = 定式实战
lesson-game-hidden = 进阶实战
lesson-game-expert = 高手实战
lesson-game-final = 毕业之局
