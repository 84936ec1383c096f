luck-classic = Classic luck
luck-fair = Fair luck
luck-strict = Strict luck

luck-forgiven = Forgiven: no cell was safe. Under classic luck, the risk would have been { $risk }%.
luck-forgiven-sealed = Forgiven: no other move could ever have settled this. Under classic luck, the risk would have been { $risk }%.
luck-forgiven-past-bound = Forgiven: this position is too complex to judge.
luck-needless = Another cell was provably safe, so under strict luck this guess loses.
luck-refused = This position is too complex to judge that move fairly, so it was not played. Try another cell.
luck-outlook-safe-cell = Some cell can be proved safe. A guess is forgiven only where no other move could ever help, as in a true 50/50.
luck-outlook-guess = No cell can be proved safe, so you may guess: any cell that could be safe will be.
luck-outlook-past-bound = This position is too complex to judge, so you may guess: only a certain mine loses.
luck-spent = { $guesses ->
        [0] Luck spent: none
        [one] Luck spent: { $chance }% on one guess
       *[other] Luck spent: { $chance }% on { $guesses } guesses
    }
luck-spent-at-least = Luck spent: at least { $chance }%
help-option-luck = classic leaves the mines where they are; fair makes a forced guess safe; strict also makes any other guess lose

code-missing = This board code has no "{ $name }=" part. A whole code looks like b=1&m=0123…, and on a command line it needs quotes around it.
code-size = "{ $text }" is not a size in a board code. After b= comes 1, 2, 3, or the width and the height, as in 3020.
code-symbol = Character { $place } after m= is "{ $symbol }", but a board code has only 0-9 and a-v there. Copy the code again.
code-length = The code of a { $width }x{ $height } board has { $needed } characters after m=, but this one has { $found }. Copy the whole code again.
code-past-end = This code has mines past the end of its { $width }x{ $height } board. Copy the code again.
code-start = "{ $text }" after s= is not a cell of this board. Give ROW,COL, or leave that part out.
code-start-mine = This code starts at row { $row }, column { $col }, which is a mine. Copy the code again.

daily-title = Daily { $date }
daily-unplayed = Not played
daily-tried = Tried
daily-solved = Solved in practice
daily-won = Won on the first try
daily-first-try = This board needs no guess. Your first try counts, if you use no help. Streak: { $streak }
daily-ahead = This board's day is still to come. This is its first try, and counts then if you use no help.
daily-other-day = This is not today's board, so it does not count towards your streak.
daily-won-already = You have won this board already. This try is practice.
daily-tried-already = You have had this board's first try. This one is practice.
daily-summary = Streak: { $streak }   Best streak: { $best }   Days won: { $won }
daily-share = Minesweeper daily { $date } ({ $board })
daily-share-won = ✅ { $time } on the first try · 🔥 { $streak }
daily-share-practice = ☑️ { $time } in practice
daily-share-aided = ☑️ { $time } with help
daily-share-lost = 💥 after { $time }
daily-bad-date = give a day of the calendar as YYYY-MM-DD, such as 2027-01-31

help-daily = Play the board of the day
help-option-daily = Play the board of the day
help-option-date = The daily board of another day, which does not count towards the streak
help-daily-examples =
    Examples:
      minesweeper daily
      minesweeper daily --date 2027-01-31 --json
      minesweeper term --daily
