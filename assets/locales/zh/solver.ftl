strategy-local = 局部规则
strategy-safest = 最安全格
strategy-best = 最优打法

hint-start = 还没有翻开任何格子。从这一格开局最好。
hint-guess = 没有一定安全的格子。这是最佳的猜法（{ $odds }）。{ $why }
hint-guess-estimated = 没有找到安全的格子，但局面太复杂，无法断定。这样猜看来最好（{ $odds }）。{ $why }

number-at = 第 { $row } 行第 { $col } 列的 { $number }
number-list = { $list }、{ $next }
number-list-more = { $list }，以及另外 { $more } 个数字
impossible-number = 此局面不可能出现：{ $number } 周围不可能有这么多雷。请检查是否抄错。
impossible-numbers = 此局面不可能出现，以下数字无法同时成立：{ $numbers }。请检查是否抄错。
impossible-around = 此局面不可能出现：与{ $number } 相连的数字无法同时成立。请检查是否抄错。
impossible-total = 此局面不可能出现：数字和未翻开的格子与总雷数 { $mines } 对不上。请检查总雷数（含已插旗的雷）。

guess-exact = 踩雷 { $risk }%，胜率 { $win }%
guess-estimated = 踩雷 { $risk }%，胜率约 { $win }%
guess-risk = 踩雷 { $risk }%
guess-dead = { $odds }，得不到新信息
best-start = 还没有翻开任何格子，从这一格开局最好。
start-unprotected = 地雷已经布好，第一下只能猜，无论点哪里，踩雷概率都是 { $risk }%。从角上开始最容易开出空地。
guess-forgiven = 可以试试这一格，按运气规则它一定安全。
best-safest = 没有比它更安全的格子，也没有更有希望的。
best-wins-most = 虽然有更安全的格子，但它们并不更有希望。
best-others-dead = 其他不比它危险的格子都只可能开出一种数字，得不到新信息；这一格却能帮你判断雷的位置。
best-shows-more = 这一格信息更多：只要不是雷，就有 { $own }% 的机会推出新的安全格，而其余格子中最安全的那个只有 { $other }%。
best-later = 虽然有不比它危险的格子，但猜这一格之后的局面更好猜。
best-fifty-fifty = 这是死猜：二选一，任何线索都帮不上忙，不如现在就猜。
best-enclosed = 别处的任何线索都帮不了这几格，迟早要猜，而这一格是其中最好的。
best-free = 如果这一格是雷，它必定属于一处死猜，所以现在猜它不会多冒风险。
best-tangled = 局面过于复杂，无法精确计算。这一格看起来最安全。
best-in-sight = 这是可见范围内最安全的格子。胜率取决于未知的部分，无法估计。

exact-progress = 正在精确求解：第 { $current } 种走法（共 { $moves } 种），已搜索 { $positions } 个局面
exact-too-large = 局面太大，无法精确求解。上限为 { $layouts } 种雷分布、{ $cells } 个待定格子。

assume-open-edges = 棋盘在这些方向上可能还有格子：{ $sides }。无论外面是什么，标出的结论都成立。
assume-hidden = 有 { $count } 个格子（~）看不到，里面是什么都有可能。
assume-density = 总雷数未知。标出的结论对任何总雷数都成立，概率则按高级的雷密度（{ $density }%）计算。

solve-bad-mines = 请填一个数字或 unknown
solve-nothing-in-sight = 可见范围内已没有可以翻开的格子。
solve-open-plain = 最佳一步：第 { $row } 行第 { $col } 列，这一格安全。
solve-counts = 安全格（S）：{ $safe } 个。雷（*）：{ $mined } 颗。
solve-wrong-flags = 有 { $count } 面旗插错了，第一面在第 { $row } 行第 { $col } 列。
solve-cleared = 棋盘已扫完。
solve-start = 还没有翻开任何格子。请从第 { $row } 行第 { $col } 列开局。
solve-open = 最佳一步：第 { $row } 行第 { $col } 列。{ $why }
solve-guess = 最佳一步：猜第 { $row } 行第 { $col } 列，踩雷概率为 { $risk }%。
solve-ranked-guess = { $rank }. 第 { $row } 行第 { $col } 列：{ $odds }
solve-estimated = 局面过于复杂，无法精确计算。已标出的结论是确定的，但可能不全，概率为估计值。
stream-request = 这一行不是有效的请求：{ $cause }。请每行发送一个 JSON 对象，如 {"{"}"mines": 1, "rows": ["1.", ".."]{"}"}。
stream-too-long = 这一行超过了 { $limit } MB 的上限。
stream-unreadable = 无法读取标准输入：{ $cause }

bench-run = { $board }，{ $style }，{ $strategy }，种子 { $seed }
bench-wins = { $games } 局中胜 { $wins } 局：{ $rate }%（95% 置信区间 { $low }% 至 { $high }%）
bench-cost = 平均每局猜 { $guesses } 次，耗用 CPU { $cpu } 毫秒；共 { $seconds } 秒
bench-player = 外部程序
bench-versus = 同一批棋盘上，{ $strategy }胜 { $wins } 局。仅外部程序获胜 { $only_player } 局，仅内置求解器获胜 { $only_builtin } 局
bench-difference = 外部程序领先 { $difference } 个百分点（95% 置信区间 { $low } 至 { $high }）
bench-in-game = 种子 { $seed } 的第 { $game } 局：{ $problem }
bench-record = 其他求解器已公布的最高胜率：{ $rate }%
bench-interrupted = 已中止：{ $games } 局中完成了 { $played } 局。
bench-range = --from 与 --games 之和不能超过 { $limit }。
bench-no-threads = 无法启动线程：{ $cause }。请用 --threads 减少线程数。

player-bad-command = 外部程序的命令为空，或有未闭合的引号。
player-not-started = 无法启动外部程序“{ $program }”：{ $cause }。
player-ended = 外部程序没有作答就退出了（{ $status }）。它应当持续作答，直到输入结束。
player-closed = 外部程序没有作答就关闭了输出。
player-stalled = 外部程序在 { $seconds } 秒内没有作答。请确认它每行都以换行结尾并刷新了输出。在 bench 中可用 --timeout 放宽时限。
player-too-long = 外部程序的回答超过了 { $limit } MB 的上限。
player-too-many-lines = 外部程序对一个请求输出了不止一行。回答以外的内容请写到标准错误。
player-nonsense = 外部程序的回答不符合 {"{"}"safe": [[行, 列], ...], "best": [行, 列]{"}"} 的格式，其开头是：{ $answer }
player-refused = 外部程序返回了错误：{ $error }
player-no-move = 棋盘还没扫完，外部程序却没有给出下一步。
player-off-board = 外部程序选了第 { $row } 行第 { $col } 列，但它在棋盘之外。
player-already-open = 外部程序选了第 { $row } 行第 { $col } 列，但这一格已经翻开。

help-option-player = 让这个程序来玩，它须像 solve --stream 那样作答。命令不经过 shell
help-option-effort = best 策略在每次猜测上思考多久：normal、deep，或在小局面上求出最优解的 exact
help-solve = 找出安全格、雷、每格的概率和最佳一步
help-solve-file = 文本形式的局面或截图；- 或留空表示标准输入
help-solve-mines = 总雷数（含已插旗的雷），用于局面未注明雷数时；未知则填 unknown
help-solve-open-edges = 棋盘在哪些边之外可能还有格子：all、none，或 top,left 这样的列表
help-solve-first-click = 首次点击规则，决定在未开局的棋盘上从哪里开始
help-solve-chances = 显示每个未翻开格子是雷的概率
help-solve-explain = 逐步证明某格安全，或比较最好的几种猜法
help-solve-stream = 每行回答一个 JSON 请求，直到输入结束
help-solve-examples =
    示例：
      minesweeper solve position.txt --chances --explain
      minesweeper solve crop.txt --open-edges right,bottom
      minesweeper solve screenshot.png --mines 99 --json
      echo '{"{"}"mines": 2, "rows": ["11..", "...."]{"}"}' | minesweeper solve --stream
help-bench = 让求解器连续对局，并统计胜率
help-bench-from = 跳过该种子的前 N 局，以便把长任务拆成几段
help-bench-timeout = 外部程序每次作答的时限
help-bench-each = 在总计之前，每局输出一行 JSON
help-bench-threads = 使用的线程数；默认每个核心一个
help-bench-examples =
    示例：
      minesweeper bench expert --first-click safe
      minesweeper bench 16x16/40 --strategy safest --games 100000 --json
      minesweeper bench --seed 1 --from 50000 --games 50000
      minesweeper bench beginner --player 'python3 bot.py' --games 1000
