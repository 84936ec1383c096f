command-missing = 此命令尚不可用。
output-failed = 无法写入输出：{ $cause }

help-option-lang = 语言：英文或简体中文
help-option-json = 只输出 JSON
help-option-board = beginner、intermediate、expert、“行 列 雷数”或“宽x高/雷数”
help-option-seed = 每次生成相同的棋盘
help-option-first-click = 首次点击的格子及其周围无雷（opening，默认），或仅该格无雷（safe）
help-option-no-guess = 生成仅靠推理即可解开的无猜棋盘
help-option-logic = 无猜棋盘的推理难度；同时启用 --no-guess
help-option-max-cluster = 任何 3x3 区域内至多 N 颗雷
help-option-spaced = 雷与雷互不相邻
help-option-layout = 使用此文本或 MBF 文件中的布雷
help-option-strategy = 求解器选择下一步的策略
help-option-games = 对局数
