style-opening = 首击开空
style-safe = 首击安全
style-no-guess = 无猜
style-logic = 无猜（{ $logic }）
style-spaced = { $style }，雷不相邻
style-max-cluster = { $style }，3x3 内至多 { $mines } 雷
style-luck = { $style }，{ $luck }
style-auto-flags = { $style }，自动插旗
style-auto-chords = { $style }，自动双击
logic-any = 不限
logic-easy = 简单
logic-medium = 中等
logic-hard = 困难

deal-too-many = 这类 { $width }x{ $height } 棋盘（{ $style }）放不下 { $mines } 颗雷，最多可放 { $limit } 颗。
deal-not-found = 未能找到这类 { $board } 棋盘（{ $style }）。请减少雷数、增大棋盘或放宽限制。
deal-only-easier = 只找到比要求（{ $style }）更简单的 { $board } 棋盘。请降低推理难度或调整雷数。
deal-luck-crowding = “{ $luck }”会在对局中移动地雷，无法遵守 --spaced 或 --max-cluster。请去掉这些选项，或改用 --no-guess。
deal-bad-start = “{ $text }”不是此棋盘上的格子。请用“--start 行,列”指定，范围为 0,0 到 { $row },{ $col }。

help-deal = 输出布雷
help-deal-start = 首次点击的位置，默认为中心
help-deal-count = 输出的棋盘数量
help-deal-examples =
    示例：
      minesweeper deal expert --seed 7
      minesweeper deal expert --no-guess --start 0,0 --count 100 --json
      minesweeper deal 16 16 40 --logic hard --max-cluster 3
