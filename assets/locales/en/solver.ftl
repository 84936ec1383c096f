strategy-local = Local rules
strategy-safest = Safest cell
strategy-best = Best play

why-safe-alone = { $number ->
    [0] A 0 has no mine around it, so this cell is safe.
   *[other] The { $number } already has all its mines, so this cell is safe.
}
why-safe-pair = The { $far } puts all the mines of the { $near } in other cells, so this cell is safe.
why-safe-twins = The two { $number }s have all their mines in the cells that they share, so this cell is safe.
why-safe-filled = The other { $others } numbers put all the mines of the { $number } beside this cell elsewhere, so it is safe.
why-safe-many = With a mine here, these { $count } numbers could not all be right, so this cell is safe.
why-safe-total = With a mine here, the numbers could not fit the total of { $mines }, so this cell is safe.
why-mine-full = The { $number } has only as many covered neighbours as it needs mines, so this cell is a mine.
why-mine-pair = Without a mine here, the { $near } and the { $far } could not both be right, so this cell is a mine.
why-mine-twins = Without a mine here, the two { $number }s could not both be right, so this cell is a mine.
why-mine-many = Without a mine here, these { $count } numbers could not all be right, so this cell is a mine.
why-mine-total = Without a mine here, the numbers could not fit the total of { $mines }, so this cell is a mine.

hint-wrong-flag = This flag is wrong. { $why }
hint-start = Nothing is open yet. This is the best cell to start with.
hint-guess = No cell is certainly safe. This is the best guess, with a { $risk }% chance of a mine.
hint-guess-estimated = No safe cell was found, but the position is too tangled to be sure. This guess has about a { $risk }% chance of a mine.

number-at = the { $number } at row { $row }, column { $col }
number-list = { $list }; { $next }
number-list-more = { $list }; and { $more } more
impossible-number = This position is impossible: { $number } cannot have that many mines around it. Check it for a slip.
impossible-numbers = This position is impossible, because these numbers cannot all be right: { $numbers }. Check them for a slip.
impossible-around = This position is impossible: the numbers connected to { $number } cannot all be right. Check them for a slip.
impossible-total = This position is impossible: its numbers and covered cells do not fit a mine total of { $mines }. Check the total, which includes flagged mines.

solve-counts = Safe (S): { $safe }. Mines (*): { $mined }.
solve-wrong-flags = { $count ->
    [one] The flag at row { $row }, column { $col } is wrong.
   *[other] { $count } flags are wrong, the first at row { $row }, column { $col }.
}
solve-cleared = The board is cleared.
solve-start = Nothing is open yet. Start at row { $row }, column { $col }.
solve-open = Best move: row { $row }, column { $col }. { $why }
solve-guess = Best move: guess row { $row }, column { $col }, with a { $risk }% chance of a mine.
solve-estimated = The position is too tangled to count exactly. The marks are certain, but some may be missing, and the chances are estimates.
stream-request = This line is not a request: { $cause }. Send one JSON object a line, such as {"{"}"mines": 1, "rows": ["1.", ".."]{"}"}.
stream-too-long = This line is longer than the limit of { $limit } MB.
stream-unreadable = Cannot read the standard input: { $cause }

bench-run = { $board }, { $style }, { $strategy }, seed { $seed }
bench-wins = Won { $wins } of { $games }: { $rate }% (95% interval { $low }% to { $high }%)
bench-cost = { $guesses } guesses and { $cpu } ms of CPU a game; { $seconds } s in all
bench-record = Best rate published for another solver: { $rate }%
bench-interrupted = Stopped after { $played } of { $games } games.
bench-range = --from and --games must add up to at most { $limit }.
bench-no-threads = Cannot start the threads: { $cause }. Ask for fewer with --threads.

help-option-effort = How long the best strategy thinks about a guess
help-solve = Find the safe cells, the mines, each cell's chance and the best move
help-solve-file = A position as text or a screenshot; - or nothing for standard input
help-solve-mines = The mine total, flagged mines included, if the position does not give it
help-solve-first-click = The rule that decides where to start on an untouched board
help-solve-chances = Show each covered cell's chance of a mine
help-solve-stream = Answer one JSON request a line, until the input ends
help-solve-examples =
    Examples:
      minesweeper solve position.txt --chances
      minesweeper solve screenshot.png --mines 99 --json
      echo '{"{"}"mines": 2, "rows": ["11..", "...."]{"}"}' | minesweeper solve --stream
help-bench = Let the solver play many games, and measure its win rate
help-bench-from = Skip the seed's first N games, to split a long run into parts
help-bench-threads = How many threads to use; one for each core by default
help-bench-examples =
    Examples:
      minesweeper bench expert --first-click safe
      minesweeper bench 16x16/40 --strategy safest --games 100000 --json
      minesweeper bench --seed 1 --from 50000 --games 50000
