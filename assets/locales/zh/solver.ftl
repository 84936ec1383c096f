strategy-local = 局部规则
strategy-safest = 最安全格
strategy-best = 最优打法

why-safe-alone = { $number ->
    [0] 数字 0 周围没有雷，所以这一格安全。
   *[other] 数字 { $number } 周围的雷已经齐了，所以这一格安全。
}
why-safe-pair = 由数字 { $far } 可知，数字 { $near } 的雷全在别的格子里，所以这一格安全。
why-safe-twins = 这两个 { $number } 的雷全在它们共有的格子里，所以这一格安全。
why-safe-filled = 由其余 { $others } 个数字可知，旁边数字 { $number } 的雷全在别处，所以这一格安全。
why-safe-many = 如果这里是雷，这 { $count } 个数字就无法同时成立，所以这一格安全。
why-safe-total = 如果这里是雷，各数字就与总雷数 { $mines } 对不上，所以这一格安全。
why-mine-full = 数字 { $number } 周围未翻开的格子数恰好等于它还缺的雷数，所以这一格是雷。
why-mine-pair = 如果这里没有雷，数字 { $near } 和 { $far } 就无法同时成立，所以这一格是雷。
why-mine-twins = 如果这里没有雷，这两个 { $number } 就无法同时成立，所以这一格是雷。
why-mine-many = 如果这里没有雷，这 { $count } 个数字就无法同时成立，所以这一格是雷。
why-mine-total = 如果这里没有雷，各数字就与总雷数 { $mines } 对不上，所以这一格是雷。

hint-wrong-flag = 这面旗插错了。{ $why }
hint-start = 还没有翻开任何格子。从这一格开局最好。
hint-guess = 没有必定安全的格子。猜这一格最好，踩雷概率为 { $risk }%。
hint-guess-estimated = 没有找到安全的格子，但局面过于复杂，无法断定。猜这一格的踩雷概率约为 { $risk }%。

number-at = 第 { $row } 行第 { $col } 列的 { $number }
number-list = { $list }、{ $next }
number-list-more = { $list }，以及另外 { $more } 个数字
impossible-number = 此局面不可能出现：{ $number } 周围不可能有这么多雷。请检查是否抄错。
impossible-numbers = 此局面不可能出现，以下数字无法同时成立：{ $numbers }。请检查是否抄错。
impossible-around = 此局面不可能出现：与{ $number } 相连的数字无法同时成立。请检查是否抄错。
impossible-total = 此局面不可能出现：数字和未翻开的格子与总雷数 { $mines } 对不上。请检查总雷数（含已插旗的雷）。

solve-counts = 安全格（S）：{ $safe } 个。雷（*）：{ $mined } 颗。
solve-wrong-flags = 有 { $count } 面旗插错了，第一面在第 { $row } 行第 { $col } 列。
solve-cleared = 棋盘已扫完。
solve-start = 还没有翻开任何格子。请从第 { $row } 行第 { $col } 列开局。
solve-open = 最佳一步：第 { $row } 行第 { $col } 列。{ $why }
solve-guess = 最佳一步：猜第 { $row } 行第 { $col } 列，踩雷概率为 { $risk }%。
solve-estimated = 局面过于复杂，无法精确计算。已标出的结论是确定的，但可能不全，概率为估计值。
stream-request = 这一行不是有效的请求：{ $cause }。请每行发送一个 JSON 对象，如 {"{"}"mines": 1, "rows": ["1.", ".."]{"}"}。
stream-too-long = 这一行超过了 { $limit } MB 的上限。
stream-unreadable = 无法读取标准输入：{ $cause }

bench-run = { $board }，{ $style }，{ $strategy }，种子 { $seed }
bench-wins = { $games } 局中胜 { $wins } 局：{ $rate }%（95% 置信区间 { $low }% 至 { $high }%）
bench-cost = 平均每局猜 { $guesses } 次，耗用 CPU { $cpu } 毫秒；共 { $seconds } 秒
bench-record = 其他求解器已公布的最高胜率：{ $rate }%
bench-interrupted = 已中止：{ $games } 局中完成了 { $played } 局。
bench-range = --from 与 --games 之和不能超过 { $limit }。
bench-no-threads = 无法启动线程：{ $cause }。请用 --threads 减少线程数。

help-option-effort = best 策略在每次猜测上思考多久
help-solve = 找出安全格、雷、每格的概率和最佳一步
help-solve-file = 文本形式的局面或截图；- 或留空表示标准输入
help-solve-mines = 总雷数（含已插旗的雷），用于局面未注明雷数时
help-solve-first-click = 首次点击规则，决定在未开局的棋盘上从哪里开始
help-solve-chances = 显示每个未翻开格子是雷的概率
help-solve-stream = 每行回答一个 JSON 请求，直到输入结束
help-solve-examples =
    示例：
      minesweeper solve position.txt --chances
      minesweeper solve screenshot.png --mines 99 --json
      echo '{"{"}"mines": 2, "rows": ["11..", "...."]{"}"}' | minesweeper solve --stream
help-bench = 让求解器连续对局，并统计胜率
help-bench-from = 跳过该种子的前 N 局，以便把长任务拆成几段
help-bench-threads = 使用的线程数；默认每个核心一个
help-bench-examples =
    示例：
      minesweeper bench expert --first-click safe
      minesweeper bench 16x16/40 --strategy safest --games 100000 --json
      minesweeper bench --seed 1 --from 50000 --games 50000
