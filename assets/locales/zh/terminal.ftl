term-status = { $level } { $board }   剩余雷数：{ $mines }   用时：{ $time } 秒
term-no-guess = { $level }，无猜
term-welcome = 输入行号和列号即可翻开格子，输入 ? 查看帮助。
term-unfinished = 有一局游戏尚未完成：输入 r 继续。
term-partial = 屏幕只能显示部分棋盘。输入“v 行 列”可查看其他位置。
term-help =
    命令（行号和列号从 0 开始）：
      行 列      翻开格子，或在数字上双击（也可用：o 行 列）
      f 行 列    插旗或拔旗（也可用：m 行 列）
      c 行 列    双击：数字周围的旗已插满时，翻开其余相邻格
      v 行 列    查看大棋盘的这一部分
      h          显示提示；本局不计入排名
      g          询问现在猜测是否会被豁免；本局不计入排名
      a          让求解器完成本局；本局不计入排名
      s          对局结束后：显示棋盘代码，或可分享的每日一局成绩
      n          开始新游戏
      r          继续被中断或被换下的对局
      r 编号     继续历史中已放弃的对局，不计排名
      q          放弃本局并退出

term-unknown-command = 无法识别此命令。请输入行号和列号（如 3 4），或输入 ? 查看帮助。
term-needs-cell = 请给出行号和列号，如 3 4 或 f 3 4。输入 ? 查看帮助。
term-outside = 该格不在棋盘上：行号为 0 到 { $row }，列号为 0 到 { $col }。
term-over = 本局已结束。输入 n 开始新游戏，输入 q 退出。
term-none-unfinished = 没有未完成的游戏。
term-needs-id = 请给出对局编号，例如 r 12。可用“minesweeper records --abandoned”查看。
term-abandoned = 刚才的对局已保留。要继续，请输入 r { $id }。
term-already-open = 该格已翻开，不能插旗。
term-flagged = 该格已插旗。请先用“f 行 列”拔旗。
term-no-chord = 没有可翻开的格子：只有周围旗数恰好等于数字时才能双击。
term-two-boards = 布雷文件是 { $found }，而不是 { $given }。请去掉 BOARD 参数。

term-hint = 提示（第 { $row } 行第 { $col } 列）：{ $reason }
term-hint-safe = 这一格安全。
term-hint-wrong-flag = 这面旗插错了，这一格是安全的。
term-solved = 求解器已完成本局，共猜测 { $guesses } 次。
term-won = 你赢了！用时 { $time } 秒。
term-won-record = 你赢了！用时 { $time } 秒，刷新纪录！
term-won-best = 你赢了！用时 { $time } 秒，最佳成绩为 { $best } 秒。
term-won-unranked = 你赢了！用时 { $time } 秒（不计排名）。
term-lost = 你输了：第 { $row } 行第 { $col } 列是雷。用时 { $time } 秒。
term-again = 输入 n 开始新游戏，输入 s 查看棋盘代码，或输入 q 退出。
term-again-daily = 输入 s 查看可分享的成绩，输入 n 重玩此棋盘，或输入 q 退出。
term-start = 请从第 { $row } 行第 { $col } 列开始，这一格是安全的。
term-offer-luck = 这一步只能靠猜。使用 --luck fair 或 --no-guess 就不会这样输掉。
term-no-outlook = g 仅用于 --luck fair 或 --luck strict 的对局，且需先翻开一格。
term-share-unfinished = 对局结束后才能分享棋盘。

help-term = 在终端中游戏，每行一条命令
help-term-examples =
    示例：
      minesweeper term
      minesweeper term 16 16 40
      minesweeper term expert --no-guess
      minesweeper term expert --luck fair
      minesweeper term --daily
