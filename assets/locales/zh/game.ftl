level-beginner = 初级
level-ranked-beginner = 初级 8×8
level-intermediate = 中级
level-expert = 高级
level-evil = 地狱
level-custom = 自定义

side-top = 上
side-right = 右
side-bottom = 下
side-left = 左
side-none = 无
side-list = { $list }、{ $next }
side-unknown = 请填 all、none，或从 top、right、bottom、left 中选几个并用逗号隔开

board-unknown = “{ $text }”不是有效的棋盘。请使用 beginner、intermediate、expert、evil、“行 列 雷数”（16 30 99）或“宽x高/雷数”（30x16/99）。
board-size = 棋盘不能是 { $width }x{ $height }：每边须为 1 到 { $limit } 格。
board-mines = 放不下 { $mines } 颗雷：{ $width }x{ $height } 的棋盘可放 0 到 { $limit } 颗。
board-ragged = 第 { $row } 行有 { $length } 格，而首行有 { $width } 格。各行长度必须相同。
board-symbol = 第 { $row } 行第 { $col } 列的“{ $symbol }”不是有效的格子。
board-no-total = 雷数未知，且 { $width }x{ $height } 不是标准难度。请用 --mines 指定，或在首行写明 { $width }x{ $height }/雷数，或写在流式请求的 "mines" 字段里。solve 也接受 --mines unknown。
board-mine-outside = 第 { $row } 行第 { $col } 列的雷在棋盘之外。
board-start-outside = 首次点击的第 { $row } 行第 { $col } 列在棋盘之外。
board-mine-twice = 第 { $row } 行第 { $col } 列的雷重复出现。

## Aids

aid-undo = 撤销
aid-hint = 提示
aid-chances = 显示概率
aid-autoplay = 让求解器完成本局
aid-analysis = 分析棋盘
aid-copy = 复制局面
