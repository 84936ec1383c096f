strategy-local = 局部规则
strategy-safest = 最安全格
strategy-best = 最优打法

why-safe-alone = { $number ->
    [0] 数字 0 周围没有雷，所以这一格安全。
   *[other] 数字 { $number } 周围的雷已经齐了，所以这一格安全。
}
why-safe-pair = 由数字 { $far } 可知，数字 { $near } 的雷全在别的格子里，所以这一格安全。
why-safe-filled = 由其余 { $others } 个数字可知，旁边数字 { $number } 的雷全在别处，所以这一格安全。
why-safe-many = 如果这里是雷，这 { $count } 个数字就无法同时成立，所以这一格安全。
why-safe-total = 如果这里是雷，各数字就与总雷数 { $mines } 对不上，所以这一格安全。
why-mine-full = 数字 { $number } 周围未翻开的格子数恰好等于它还缺的雷数，所以这一格是雷。
why-mine-pair = 如果这里没有雷，数字 { $near } 和 { $far } 就无法同时成立，所以这一格是雷。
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
