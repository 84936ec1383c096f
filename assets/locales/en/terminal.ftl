term-status = { $level } { $board }   Mines left: { $mines }   Time: { $time } s
term-no-guess = { $level }, No guessing
term-welcome = Type a row and a column to open that cell, or ? for help.
term-unfinished = An unfinished game is waiting: type r to go on with it.
term-partial = Only part of the board fits. To look elsewhere, type v ROW COL.
term-help =
    Commands (rows and columns count from 0):
      ROW COL      open a cell, or chord on a number (also: o ROW COL)
      f ROW COL    put a flag, or take it off (also: m ROW COL)
      c ROW COL    chord: open the neighbours of a number that has all its flags
      v ROW COL    bring that part of a large board into view
      h            show a hint; the game becomes unranked
      g            ask whether a guess would be forgiven; the game becomes unranked
      a            let the solver finish; the game becomes unranked
      s            after a game: show its board code, or the daily result to share
      n            deal a new game
      r            go on with a game that was interrupted or cut short
      r ID         go on with an abandoned game of the history, unranked
      q            quit, and give up the game

term-unknown-command = That is not a command. Type a row and a column, such as 3 4, or ? for help.
term-needs-cell = Give a row and a column, such as 3 4 or f 3 4. Type ? for help.
term-outside = That cell is off the board: rows go from 0 to { $row }, and columns from 0 to { $col }.
term-over = This game is over. Type n for a new one, or q to quit.
term-none-unfinished = No unfinished game is waiting.
term-needs-id = Give the number of a game, such as r 12. "minesweeper records --abandoned" lists them.
term-abandoned = The game that you left is kept. To go on with it, type r { $id }.
term-already-open = That cell is open, so it takes no flag.
term-flagged = That cell has a flag. Take it off first, with f ROW COL.
term-no-chord = Nothing to open: a chord needs a number with exactly that many flags around it.
term-two-boards = The layout is { $found }, not { $given }. Leave BOARD out.

term-hint = Hint, row { $row } column { $col }: { $reason }
term-hint-safe = This cell is safe.
term-hint-wrong-flag = This flag is wrong: the cell is safe.
term-solved = The solver finished { $guesses ->
        [0] without a guess
        [one] with one guess
       *[other] with { $guesses } guesses
    }.
term-won = You win in { $time } s!
term-won-record = You win in { $time } s, a new best time!
term-won-best = You win in { $time } s! Your best is { $best } s.
term-won-unranked = You win in { $time } s! (unranked)
term-lost = You lose after { $time } s: row { $row } column { $col } was a mine.
term-again = Type n for a new game, s for this board's code, or q to quit.
term-again-daily = Type s for a result to share, n to play this board again, or q to quit.
term-start = Start at row { $row } column { $col }, which is safe.
term-offer-luck = That guess was forced. With --luck fair or --no-guess, it could not happen.
term-no-outlook = g works once a cell is open, in a game with --luck fair or --luck strict.
term-share-unfinished = A board can be shared once its game is over.

help-term = Play in the terminal, one command a line
help-term-examples =
    Examples:
      minesweeper term
      minesweeper term 16 16 40
      minesweeper term expert --no-guess
      minesweeper term expert --luck fair
      minesweeper term --daily
