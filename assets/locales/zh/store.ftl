store-no-home = 找不到用于保存设置和记录的主目录。请将 MINESWEEPER_HOME 设为一个文件夹。
store-read-only = { $path } 或其所在文件夹为只读，无法保存。请允许写入，或将 MINESWEEPER_HOME 设为其他文件夹。
store-unwritable = 无法写入 { $path }：{ $cause }。请检查文件夹和剩余空间，或将 MINESWEEPER_HOME 设为其他文件夹。
store-unreadable = 无法读取 { $path }：{ $cause }。该文件保持原样。
store-newer = { $path } 来自更新版本的扫雷，已保持原样。请升级程序后再使用。
store-busy = { $path } 正被其他程序锁定。请关闭该程序后重试。

settings-damaged = { $path } 的第 { $line } 行无法读取，因此使用默认设置，且不会保存设置。请修正或删除该文件。
settings-bad-value = { $path }：{ $faults }。修正之前，相应的设置使用默认值，且不会保存设置。
settings-one-of = “{ $name }”只能取 { $values }
settings-such-as = “{ $name }”的值应形如 { $value }
settings-section = “{ $name }”应是一个小节，写作 [{ $name }]
settings-stray = { $path }：{ $faults }。
settings-belongs-on-top = “{ $name }”不起作用，请写作“{ $key }”并放在第一个 [小节] 之前
settings-belongs-under = “{ $name }”不起作用，请写作“{ $key }”并放在 [{ $section }] 之下
settings-unknown = 没有名为“{ $name }”的设置，该项不起作用
settings-flagging-off = 标旗已关闭。要开启，请在设置中写入“flagging = true”。
settings-and = { $one }；{ $other }
journal-partly-damaged = 一局未完成的游戏已损坏，最后几步已丢失，可以从损坏之前继续。损坏的文件已保留为 { $path }。
records-repaired = { $path } 的索引已损坏，现已重建，没有丢失对局。损坏的文件已保留为 { $copy }。
records-no-continuation = 对局 { $id } 结束后没有继续进行，因此没有续局。
journal-damaged = 一局未完成的游戏已损坏，无法继续。其文件已保留为 { $path }。
records-damaged = { $path } 已损坏或不是记录文件，已保持原样，对局不会保存。将其移走即可开始新的记录。
records-no-such-game = 记录中没有编号为 { $id } 的对局。可用“minesweeper records”查看对局列表。

records-empty = 还没有对局。每局结束后都会列在这里。
records-recent = 最近的对局。观看录像：minesweeper replay 编号
records-board = 棋盘
records-rules = 规则
records-best = 最佳（秒）
records-games = 局数
records-wins = 胜局
records-streak = 最长连胜
records-id = 编号
records-started = 开始时间
records-result = 结果
records-time = 用时（秒）
records-won = 胜
records-lost = 负
records-marked = { $result }，{ $mark }
records-abandoned = 放弃
records-best-paused = { $time }（有暂停）
records-other-bests = 其他最佳成绩，时间单位为秒。
records-deleted = 已删除对局 { $id }。
records-exported = 已将 { $games } 局写入 { $path }。可用“minesweeper import”重新导入。
records-export-failed = 有 { $games } 局无法导出，其余已写入。
export-game-failed = 对局 { $id }：{ $cause }
mark-unranked = 不计排名
mark-paused = 有暂停
mark-no-flags = 无标雷
mark-imported = 导入
mark-continued = 有续局

import-done = 已导入 { $imported } 局，另有 { $duplicates } 局已在历史中。
import-ignored = 另有 { $files } 个文件不是录像。
import-by-others = 有 { $games } 局的玩家名与你的不同，它们会列出，但不计入统计和最佳成绩。你的名字是设置中的“player”。
import-failed = 有 { $files } 个文件无法导入，其余已加入历史。
import-no-moves = 其中只有棋盘而没有对局，无法导入。要玩这个棋盘，请使用 --layout。
import-damaged = 其中的对局已损坏。请重新导出。
import-newer = 它来自更新版本的扫雷。请升级程序后再读取。
transfer-interrupted = 已中断。已完成的部分会保留，再次运行该命令即可继续。

best-time = 最佳用时
best-unpaused = 无暂停
best-no-flags = 无标雷
best-speed = 3BV/s
best-efficiency = 效率

help-records = 显示最佳成绩和历史对局
help-records-csv = 以电子表格可读的格式输出所有对局
help-records-delete = 从历史中删除一局
help-records-export = 将所有对局写入文件夹，可用“import”重新导入
help-records-examples =
    示例：
      minesweeper records
      minesweeper records --csv > games.csv
      minesweeper records --export backup
help-import = 将录像加入历史
help-import-paths = 录像文件，或包含录像的文件夹
help-import-examples =
    示例：
      minesweeper import record.avf
      minesweeper import videos backup
