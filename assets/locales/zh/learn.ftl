puzzle-title = 第 { $number } 题，难度 { $rating }。哪些格子一定安全，哪些一定是雷？已插的旗都是对的。
puzzle-total = { $title }全盘共有 { $mines } 颗雷。
puzzle-see-answers = 要看答案，请在同一条命令后加上 --answers --seed { $seed }

coach-too-few = 教练至少需要 { $needed } 局才能判断，现在只有 { $games } 局。请再玩几局，或导入录像。
coach-no-weakness = 最近 { $games } 局里，没有哪个定式明显比你的普通操作慢，也没有经常看漏的。多玩几局也许能看出来。
coach-weaknesses = 最近 { $games } 局里，这 { $count } 个定式让你损失最多。
coach-slow = 它比你的普通操作慢 { $delay } 秒，每局因此多花 { $cost } 秒。
coach-trend = 起初慢 { $first } 秒，最近慢 { $last } 秒。
coach-missed = 它出现了 { $seen } 次，你有 { $missed } 次没看出来而冒了险{ $fatal ->
    [0] {""}
   *[other] ，因此输了 { $fatal } 局
}。平均每局白玩 { $cost } 秒。
coach-drill = 专项练习：minesweeper puzzle --pattern "{ $id }"
coach-column-pattern = 定式
coach-column-seen = 出现
coach-column-time = 用时（秒）
coach-column-delay = 多花（秒）
coach-column-missed = 看漏

exercise-is-a-mine = 那一格是雷。
exercise-is-safe = 那一格是安全的。
exercise-is-a-guess = 那一格只能靠猜。来看能确定的格子。
exercise-use-a-chord = 那一格是安全的，不过请试试双击：在框出的数字上同时按下左右键，或按中键。用键盘则按 C。
exercise-worse-guess = 猜这一格：{ $odds }。还有更好的格子。
exercise-other-guess = 还有更值得猜的格子。
prompt-puzzle = 打开所有一定安全的格子，给所有确定的雷插旗。已插的旗都是对的。靠猜就算答错。
prompt-mistake = 你有一局输在这里，其实当时有一定安全的格子。找出一个，打开它。
prompt-no-mistakes = 没有更多明明有安全格却输掉的对局了。
prompt-mines-left = { $prompt }剩余雷数：{ $left }。
solved-stage = 答对了。
solved-lesson = 答对了，这一课学完了。
solved-puzzle = 答对了：{ $name }。
sprint-over = 时间到，你答对了 { $score } 题。
score-stage = 第 { $stage } 题，共 { $stages } 题
score-rating = 等级分 { $rating }
score-rating-changed = 等级分 { $rating }（{ $change }）
score-sprint = { $time } · 答对 { $score } 题
practice-next = 下一题
practice-again = 再来一次
practice-show = 看答案
practice-choose = 选择…
menu-learn = 学习
learn-offer = 第一次玩？花两分钟学一下
learn-lessons = 课程
learn-puzzles = 习题
learn-coach = 教练
learn-lesson = { $number }. { $title }
learn-lessons-about = 每次只讲一点，直接在棋盘上操作。点错不要紧。
learn-rated = 等级分习题
learn-rated-about = 你的等级分是 { $rating }，已做 { $tried } 题。{ $due ->
    [0] {""}
   *[other] 有 { $due } 个答错的定式该复习了。
}
learn-sprint = 冲刺
learn-sprint-about = 限时三分钟，越来越难，答错扣 10 秒。最好成绩：{ $best } 题。
learn-mistakes = 我的错题
learn-mistakes-about = 明明有安全格却输掉的那些局面。
learn-drills = 专项练习
coach-reading = 正在分析你的对局…
coach-practise = 专项练习
coach-plot-delay = 多花的秒数，从早到近
coach-plot-missed = 每局看漏次数，从早到近
rule-number = 数字表示它周围八格里有几颗雷。
rule-all-mines = 没打开的格子和数字一样多？那它们都是雷，插上旗。
rule-all-safe = 它的雷都插旗了？其余的格子就安全，打开它们，或在数字上双击。
rule-goal = 打开所有没有雷的格子就赢了。
rule-lessons = 去上课

help-learn = 打开课程，从第一次点击学到高级
help-learn-examples =
    示例：
      minesweeper learn
help-puzzle = 用新生成的习题练习定式
help-puzzle-pattern = 要练习的定式，例如 1-2-1；默认随机
help-puzzle-seed = 每次生成相同的习题
help-puzzle-count = 输出这么多道题，不打开窗口
help-puzzle-answers = 同时输出每道题的答案和证明
help-puzzle-examples =
    示例：
      minesweeper puzzle --pattern 1-2-1 --count 5
      minesweeper puzzle --pattern H1 --seed 7 --answers
      minesweeper puzzle --count 100 --json
help-coach = 从你的对局中找出最耗时间的环节
help-coach-examples =
    示例：
      minesweeper coach
      minesweeper coach --json
