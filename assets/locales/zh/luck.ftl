luck-classic = 经典运气
luck-fair = 公平运气
luck-strict = 严格运气

luck-forgiven = 已豁免：当时没有必定安全的格子。若是经典运气，踩雷概率为 { $risk }%。
luck-forgiven-sealed = 已豁免：这里无论如何都只能靠猜。若是经典运气，踩雷概率为 { $risk }%。
luck-forgiven-past-bound = 已豁免：局面过于复杂，无法判定。
luck-needless = 当时还有能推出安全的格子，按严格运气规则，这次猜测必定踩雷。
luck-refused = 局面过于复杂，无法公正判定这一步，因此没有翻开。请换一格。
luck-outlook-safe-cell = 还有能推出安全的格子。现在只有无论如何都得猜的地方（如死猜二选一）才会豁免。
luck-outlook-guess = 没有能推出安全的格子，可以放心猜：只要不是必定有雷，就一定安全。
luck-outlook-past-bound = 局面过于复杂，无法判定，可以放心猜：只有必定是雷的格子才会踩雷。
luck-spent = { $guesses ->
        [0] 消耗运气：无
       *[other] 消耗运气：{ $chance }%（猜了 { $guesses } 次）
    }
luck-spent-at-least = 消耗运气：至少 { $chance }%
help-option-luck = classic：雷的位置不变；fair：不得不猜时一定安全；strict：在此之上，不必要的猜测一定踩雷

code-missing = 这个棋盘代码缺少“{ $name }=”部分。完整的代码形如 b=1&m=0123…，在命令行中需用引号括起来。
code-size = “{ $text }”不是棋盘代码中的尺寸。b= 之后应为 1、2、3，或宽和高（如 3020）。
code-symbol = m= 之后的第 { $place } 个字符是“{ $symbol }”，但此处只能是 0-9 和 a-v。请重新复制代码。
code-length = { $width }x{ $height } 棋盘的代码在 m= 之后应有 { $needed } 个字符，这里却有 { $found } 个。请重新复制完整的代码。
code-past-end = 这个代码中有雷超出了 { $width }x{ $height } 棋盘的范围。请重新复制代码。
code-start = s= 之后的“{ $text }”不是此棋盘上的格子。请写成“行,列”，或去掉这一部分。
code-start-mine = 这个代码的起点（第 { $row } 行第 { $col } 列）是雷。请重新复制代码。

daily-title = 每日一局 { $date }
daily-unplayed = 未挑战
daily-tried = 尝试过
daily-solved = 练习中通关
daily-won = 一次通关
daily-first-try = 此棋盘无需猜测。只有不借助辅助的首次尝试才计入成绩。连胜：{ $streak } 天
daily-ahead = 这个棋盘的日期还没到。这一局就是它的首次尝试，不借助辅助的话，届时会计入连胜。
daily-other-day = 这不是今天的棋盘，不计入连胜。
daily-won-already = 这个棋盘已经通关，本局为练习。
daily-tried-already = 这个棋盘的首次尝试已经用过，本局为练习。
daily-summary = 连胜：{ $streak } 天   最长连胜：{ $best } 天   累计通关：{ $won } 天
daily-share = 扫雷每日一局 { $date }（{ $board }）
daily-share-won = ✅ 一次通关，用时 { $time } · 🔥 { $streak }
daily-share-practice = ☑️ 练习通关，用时 { $time }
daily-share-aided = ☑️ 借助辅助通关，用时 { $time }
daily-share-lost = 💥 { $time } 时踩雷
daily-bad-date = 请给出日历上存在的日期，写作 YYYY-MM-DD，如 2027-01-31

help-daily = 玩每日一局
help-option-daily = 玩每日一局
help-option-date = 其他日期的每日一局，不计入连胜
help-daily-examples =
    示例：
      minesweeper daily
      minesweeper daily --date 2027-01-31 --json
      minesweeper term --daily
