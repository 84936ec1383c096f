figure-time = 用时
figure-time-meaning = 从翻开第一格到本局结束的秒数
figure-estimate = 预计用时
figure-estimate-meaning = 按此速度扫完整个棋盘所需的秒数
figure-bbbv = 3BV
figure-bbbv-meaning = 只用左键扫完所需的最少点击数；未扫完时显示“已完成/总数”
figure-speed = 3BV/s
figure-speed-meaning = 速度：每秒完成的 3BV
figure-clicks = 点击数
figure-clicks-meaning = 左键 + 右键 + 双击，无论是否有效
figure-ioe = 效率（IOE）
figure-ioe-meaning = 每次点击完成的 3BV；善用双击可超过 1
figure-correctness = 正确率
figure-correctness-meaning = 翻开了格子或标对了雷的点击所占的比例
figure-throughput = 有效点击效率
figure-throughput-meaning = 每次有效点击完成的 3BV
figure-zini = ZiNi
figure-zini-meaning = 使用标雷和双击扫完所需最少点击数的估计
figure-fewest = 最少点击
figure-fewest-meaning = 已知雷的位置时，扫完棋盘所需的最少点击数（精确值）
figure-openings = 空
figure-openings-meaning = 点一下就能整片翻开的空白区域数
figure-islands = 岛
figure-islands-meaning = 不会随空一起翻开的数字连成的区域数
figure-path = 路径
figure-path-meaning = 指针移动的距离，按每格 16 像素计
figure-rqp = RQP
figure-rqp-meaning = 用时除以 3BV/s，越低越好
figure-stnb = STNB
figure-stnb-meaning = 综合用时与 3BV 的得分，可在各排名难度间比较，越高越好

replay-in-format = { $format }，{ $cause }
replay-unknown = 这不是支持的录像格式。支持 EVF、AVF、RMV、MVF、RAWVF 录像和 MBF 棋盘；不支持 MVR（Minesweeper X）、UMF 和 FSVF。
replay-evfs = 这是 EVFS 录像集，暂不支持。请在元扫雷中把每局另存为 EVF。
replay-cut-short = 数据提前结束，文件不完整或已损坏。请重新获取。
replay-bad-event = “{ $event }”不是有效的事件，文件已损坏。请重新获取。
replay-bad-value = “{ $value }”不是此处的有效值，文件已损坏。请重新获取。
replay-bad-row = 棋盘应有 { $height } 行，每行 { $width } 格，而这一行不符。
replay-missing-key = 文件头缺少 { $key } 一行。请在棋盘上方补上。
replay-mines-differ = 文件头标注了 { $stated } 颗雷，但棋盘上有 { $found } 颗，文件已损坏。
replay-version = 不支持该格式的版本 { $version }。请将录像另存为其他格式。
replay-other-rules = 这一局使用了其他规则（{ $mode }），无法在此回放。
replay-too-long = 录像的事件数超过 { $limit } 的上限。

export-extension = 无法从“{ $path }”判断格式。文件名请以 .evf、.mbf 或 .gif 结尾。
export-no-folder = 无法写入 { $path }：所在文件夹不存在。
export-failed = 无法写入 { $path }：{ $cause }。请换一个文件名或文件夹。
export-no-moves = 这一局没有任何操作，无法导出录像。可以将棋盘导出为 .mbf。
export-gif = 无法生成 GIF：{ $cause }
export-over-source = { $path } 正是要读取的录像，导出会覆盖它。请换一个文件名。

verdict-start = 开局第一下。
verdict-safe = 可推理出安全。
verdict-even = 无法避免的二选一：当时没有安全的格子。
verdict-forced = 只能猜，踩雷概率 { $risk }%，不比求解器的选择更危险。
verdict-risky = 只能猜，踩雷概率 { $risk }%。求解器会选第 { $row } 行第 { $col } 列，概率为 { $best }%。
verdict-needless = 本不必猜（踩雷概率 { $risk }%）：第 { $row } 行第 { $col } 列是安全的。
verdict-mine = 这颗雷可以从数字推理出来。
verdict-unclear = 局面过于复杂，无法评判这一步。
loss-first-click = 第一下就踩到了雷，当时没有任何线索。
loss-because = { $verdict }{ $why }
loss-chord = 旗插错了，双击时翻开了雷。{ $verdict }

replay-won = { $level } { $board }，胜利
replay-lost = { $level } { $board }，失败
replay-unfinished = { $level } { $board }，未完成
replay-by = { $title }，玩家：{ $player }
review-total = 开局后的 { $moves } 步中，有 { $safe } 步可推理出安全
review-move = { $time } 秒，第 { $row } 行第 { $col } 列：{ $verdict }
review-fatal = 在此踩雷。{ $verdict }
review-unjudged = 本局过长，无法完整复盘。有 { $moves } 步未评判
replay-continuation-of-file = --continuation 需要历史中的对局编号，不能用于文件。
replay-hesitations = 最长的停顿
replay-hesitation = 从 { $time } 秒起停顿 { $length } 秒，之后点击第 { $row } 行第 { $col } 列
replay-wasted = 多余的点击：{ $clicks }
replay-wasted-kind = { $kind }：{ $clicks }
waste-idle-left = 无效的左键
waste-idle-right = 无效的右键
waste-idle-chord = 没有打开格子的双击
waste-wrong-flag = 标在安全格上的旗
waste-changed-flag = 取消或重复标旗
waste-unused-flag = 双击没有用到的旗

help-replay = 观看录像、输出数据和复盘结果，或导出录像
help-replay-game = EVF、AVF、RMV、MVF、RAWVF 或 MBF 文件，或“minesweeper records”中某一局的编号
help-replay-text = 输出数据和复盘，不打开窗口
help-replay-continuation = 使用对局结束后继续进行的续局，例如撤销之后
help-replay-export = 导出录像（.evf）、棋盘（.mbf）或动画（.gif）
help-replay-examples =
    示例：
      minesweeper replay record.avf
      minesweeper replay record.avf --json
      minesweeper replay 12 --export game.gif
verdict-needless-marked = 多余的猜测（{ $risk }% 有雷）：当时另有安全格。
verdict-risky-marked = 被迫猜测（有雷概率 { $risk }%）。求解器会选橙色框中的格子，概率为 { $best }%。
