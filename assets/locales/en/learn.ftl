puzzle-title = Puzzle { $number }, rated { $rating }. Which cells are certainly safe, and which are mines? The flags are right.
puzzle-total = { $title } The board has { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
} in all.
puzzle-see-answers = For the answers, run the same command with --answers --seed { $seed }

coach-too-few = The coach needs at least { $needed } games to tell anything, and has { $games }. Play some, or import replays.
coach-no-weakness = In your last { $games } games, no pattern was clearly slower than your plain moves, or often missed. More games may show one.
coach-weaknesses = In your last { $games } games, { $count ->
    [one] this pattern
   *[other] these { $count } patterns
} cost you the most.
coach-slow = It takes you { $delay } s longer than a plain move, which adds { $cost } s to a game.
coach-trend = That delay was { $first } s at first, and is { $last } s lately.
coach-missed = You overlooked it and took a risk { $missed } times in { $seen }{ $fatal ->
    [0] {""}
    [one] , and lost a game that way
   *[other] , and lost { $fatal } games that way
}. On average that throws away { $cost } s of play a game.
coach-drill = Practise it: minesweeper puzzle --pattern "{ $id }"
coach-column-pattern = Pattern
coach-column-seen = Came up
coach-column-time = Time (s)
coach-column-delay = Delay (s)
coach-column-missed = Missed

exercise-is-a-mine = That cell is a mine.
exercise-is-safe = That cell is safe.
exercise-is-a-guess = That would be a guess. Here is what is certain.
exercise-use-a-chord = That is safe, but try a chord: press both mouse buttons on the outlined number, or the middle one. On the keyboard it is C.
exercise-worse-guess = That guess: { $odds }. Another cell is better.
exercise-other-guess = Another cell is a better guess.
prompt-puzzle = Open every cell that is certainly safe, and flag every certain mine. The flags are right. A guess is a miss.
prompt-mistake = You lost a game from here, though a cell was certainly safe. Find one, and open it.
prompt-no-mistakes = There are no more games that you lost while a cell was safe.
prompt-mines-left = { $prompt } Mines left: { $left }.
solved-stage = Right.
solved-lesson = Right, and that completes this lesson.
solved-puzzle = Solved: { $name }.
sprint-over = Time is up. You solved { $score }.
score-stage = { $stage } of { $stages }
score-rating = Rating { $rating }
score-rating-changed = Rating { $rating } ({ $change })
score-sprint = { $time } · { $score } solved
practice-next = Next
practice-again = Again
practice-show = Show me
practice-choose = Choose…
menu-learn = Learn
learn-offer = New here? Take a two-minute lesson
learn-lessons = Lessons
learn-puzzles = Puzzles
learn-coach = Coach
learn-lesson = { $number }. { $title }
learn-lessons-about = One idea at a time, played on the board. A wrong click costs nothing.
learn-rated = Rated puzzles
learn-rated-about = Your rating is { $rating }, from { $tried } first tries.{ $due ->
    [0] {""}
   *[other] {" "}Missed patterns to review: { $due }.
}
learn-sprint = Sprint
learn-sprint-about = Three minutes, ever harder. A miss costs 10 s. Your best: { $best }.
learn-mistakes = Your mistakes
learn-mistakes-about = The positions in which you lost though a cell was safe.
learn-drills = Practise one pattern
coach-reading = Reading your games…
coach-practise = Practise it
coach-plot-delay = Delay (s), then to now
coach-plot-missed = Misses a game, then to now
rule-number = A number counts the mines in the eight cells around it.
rule-all-mines = Only as many covered cells as the number? They are mines: flag them.
rule-all-safe = All its mines flagged? The rest is safe: open it, or chord on the number.
rule-goal = Open every cell that hides no mine, and you win.
rule-lessons = Take the lessons

help-learn = Open the lessons, from the first click to Expert
help-learn-examples =
    Examples:
      minesweeper learn
help-puzzle = Practise a pattern on fresh puzzles
help-puzzle-pattern = The pattern to practise, such as 1-2-1; by default, any
help-puzzle-seed = Make the same puzzles every time
help-puzzle-count = Print so many puzzles, and open no window
help-puzzle-answers = Print each answer too, with its proof
help-puzzle-examples =
    Examples:
      minesweeper puzzle --pattern 1-2-1 --count 5
      minesweeper puzzle --pattern H1 --seed 7 --answers
      minesweeper puzzle --count 100 --json
help-coach = Find what costs you the most time, from your own games
help-coach-examples =
    Examples:
      minesweeper coach
      minesweeper coach --json
