career-tally = 开局 { $started } 次，胜 { $won } 局：{ $rate }%
career-no-rate = 没有胜率：胜率只统计在本程序里用新棋盘玩的对局。
career-sum = 三级总成绩（{ $beginner }，{ $rules }）：{ $times } = { $sum } 秒
place-of = { $wins } 局中{ $rank }
place-best-for-bbbv = 3BV { $bbbv } 的最好成绩；{ $place }
place-st = 第 { $number } 名
place-nd = 第 { $number } 名
place-rd = 第 { $number } 名
place-th = 第 { $number } 名
owners-player-unmatched = 导入的对局都没有算作你的：设置里的名字“{ $player }”与其中的名字都对不上。最常见的名字是“{ $name }”。请改正 `player`，或认领这个名字：minesweeper records --mine 名字
owners-none-claimed = 没有对局算作你的：它们都是导入的，而你还没有认领其中的名字。最常见的名字是“{ $name }”。认领方法：minesweeper records --mine 名字

stats-no-games = 没有可以统计的对局。
stats-board = { $name } { $board }，{ $rules }
stats-mastery = 百局胜场：最高 { $best }，最近 { $now }
stats-times = 计入排名的胜局：{ $wins }。最快 { $best } 秒，平均 { $mean } 秒
stats-wins-under = 胜局数：{ $list }
stats-under = { $time } 秒以内 { $wins } 局
stats-list = { $list }，{ $next }
stats-average = 去头尾平均
stats-now = 当前
stats-best = 最好
stats-games = 对局编号
stats-record-set = 破纪录日期
stats-bbbv = 3BV
stats-daily = 每日一局：{ $summary }
stats-lessons = 已完成课程：{ $lessons }
stats-puzzles = 做过 { $puzzles } 道题，等级分 { $rating }
stats-sprint = 冲刺最高分：{ $score }

help-stats = 显示胜率、平均成绩和最好成绩
help-stats-since = 只统计这一天及以后的对局
help-stats-until = 只统计这一天及以前的对局
help-stats-no-flags = 只统计没有插旗的对局
help-stats-examples =
    示例：
      minesweeper stats
      minesweeper stats --since 2027-01-01 --json
