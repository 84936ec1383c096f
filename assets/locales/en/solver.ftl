strategy-local = Local rules
strategy-safest = Safest cell
strategy-best = Best play

hint-start = Nothing is open yet. This is the best cell to start with.
hint-guess = No cell is certainly safe. This is the best guess ({ $odds }). { $why }
hint-guess-estimated = No safe cell was found, but the position is too tangled to be sure. This guess seems best ({ $odds }). { $why }

number-at = the { $number } at row { $row }, column { $col }
number-list = { $list }; { $next }
number-list-more = { $list }; and { $more } more
impossible-number = This position is impossible: { $number } cannot have that many mines around it. Check it for a slip.
impossible-numbers = This position is impossible, because these numbers cannot all be right: { $numbers }. Check them for a slip.
impossible-around = This position is impossible: the numbers connected to { $number } cannot all be right. Check them for a slip.
impossible-total = This position is impossible: its numbers and covered cells do not fit a mine total of { $mines }. Check the total, which includes flagged mines.

guess-exact = { $risk }% risk, wins { $win }%
guess-estimated = { $risk }% risk, wins about { $win }%
guess-risk = { $risk }% risk
guess-dead = { $odds }, teaches nothing
best-start = Nothing is open yet, and this is the best cell to start with.
start-unprotected = The mines are already laid, so the first click is a guess, at { $risk }% risk wherever it is. A corner is the likeliest to open up.
guess-forgiven = This is a good cell to try, and the rule of luck makes it safe.
best-safest = No cell is safer, and none is more promising.
best-wins-most = Some cells are safer, but none is more promising.
best-others-dead = The cells that are as safe would tell you nothing new. This one can show where the mines are.
best-shows-more = It opens the way: if it is safe, it shows another safe cell { $own }% of the time. The safest rival does so { $other }% of the time.
best-later = Another cell is at least as safe, but this one leaves easier guesses for later.
best-fifty-fifty = This is a coin flip that nothing will resolve, so it may as well be taken now.
best-enclosed = Nothing elsewhere can tell you about these cells, so the risk has to be taken sooner or later, and this is the best of them.
best-free = If this is a mine, it is part of a coin flip that nothing would resolve. So trying it now costs nothing extra.
best-tangled = The position is too tangled to count exactly. This cell seems the safest.
best-in-sight = This is the safest cell in sight. The chance of winning depends on what is not known.

exact-progress = Solving exactly: move { $current } of { $moves }, { $positions } positions searched
exact-too-large = This position is too large to solve exactly. The limit is { $layouts } layouts and { $cells } cells in play.

assume-open-edges = The board may go on past these edges: { $sides }. The marks hold however it does.
assume-hidden = { $count ->
    [one] One cell (~) cannot be seen, and may hold anything.
   *[other] { $count } cells (~) cannot be seen, and may hold anything.
}
assume-density = The mine total is not known. The marks hold for any total, and the chances assume Expert's density, { $density }%.

solve-bad-mines = give a number, or "unknown"
solve-nothing-in-sight = No cell in sight is left to open.
solve-open-plain = Best move: row { $row }, column { $col }, which is safe.
solve-counts = Safe (S): { $safe }. Mines (*): { $mined }.
solve-wrong-flags = { $count ->
    [one] The flag at row { $row }, column { $col } is wrong.
   *[other] { $count } flags are wrong, the first at row { $row }, column { $col }.
}
solve-cleared = The board is cleared.
solve-start = Nothing is open yet. Start at row { $row }, column { $col }.
solve-open = Best move: row { $row }, column { $col }. { $why }
solve-guess = Best move: guess row { $row }, column { $col }, with a { $risk }% chance of a mine.
solve-ranked-guess = { $rank }. Row { $row }, column { $col }: { $odds }
solve-estimated = The position is too tangled to count exactly. The marks are certain, but some may be missing, and the chances are estimates.
stream-request = This line is not a request: { $cause }. Send one JSON object a line, such as {"{"}"mines": 1, "rows": ["1.", ".."]{"}"}.
stream-too-long = This line is longer than the limit of { $limit } MB.
stream-unreadable = Cannot read the standard input: { $cause }

bench-run = { $board }, { $style }, { $strategy }, seed { $seed }
bench-wins = Won { $wins } of { $games }: { $rate }% (95% interval { $low }% to { $high }%)
bench-cost = { $guesses } guesses and { $cpu } ms of CPU a game; { $seconds } s in all
bench-player = external player
bench-versus = { $strategy } won { $wins } on the same boards. Won only by the player: { $only_player }; only by the built-in solver: { $only_builtin }
bench-difference = The player's lead: { $difference } points (95% interval { $low } to { $high })
bench-in-game = Game { $game } of seed { $seed }: { $problem }
bench-record = Best rate published for another solver: { $rate }%
bench-interrupted = Stopped after { $played } of { $games ->
    [one] 1 game
   *[other] { $games } games
}.
bench-range = --from and --games must add up to at most { $limit }.
bench-no-threads = Cannot start the threads: { $cause }. Ask for fewer with --threads.

player-bad-command = The player's command is empty, or has a quote that is not closed.
player-not-started = Cannot start the player "{ $program }": { $cause }.
player-ended = The player ended without an answer ({ $status }). It has to keep answering until its input ends.
player-closed = The player closed its output without an answer.
player-stalled = The player gave no answer within { $seconds } s. Check that it ends each line and flushes it. In bench, --timeout allows longer.
player-too-long = The player's answer is longer than the limit of { $limit } MB.
player-too-many-lines = The player wrote more than one line for one request. Anything but answers belongs on its standard error.
player-nonsense = The player's answer is not of the form {"{"}"safe": [[ROW, COL], ...], "best": [ROW, COL]{"}"}. It begins: { $answer }
player-refused = The player answered with an error: { $error }
player-no-move = The player gave no move, although the board is not cleared.
player-off-board = The player chose row { $row }, column { $col }, which is off the board.
player-already-open = The player chose row { $row }, column { $col }, which is already open.

help-option-player = Let this program play: it answers as solve --stream does. The command gets no shell
help-option-effort = How long the best strategy thinks about a guess: normal, deep, or exact for perfect play on small positions
help-solve = Find the safe cells, the mines, each cell's chance and the best move
help-solve-file = A position as text or a screenshot; - or nothing for standard input
help-solve-mines = The mine total, flagged mines included, if the position does not give it; or unknown
help-solve-open-edges = Where the board may go on: all, none, or a list such as top,left
help-solve-first-click = The rule that decides where to start on an untouched board
help-solve-chances = Show each covered cell's chance of a mine
help-solve-explain = Prove the safe cell step by step, or compare the best guesses
help-solve-stream = Answer one JSON request a line, until the input ends
help-solve-examples =
    Examples:
      minesweeper solve position.txt --chances --explain
      minesweeper solve crop.txt --open-edges right,bottom
      minesweeper solve screenshot.png --mines 99 --json
      echo '{"{"}"mines": 2, "rows": ["11..", "...."]{"}"}' | minesweeper solve --stream
help-bench = Let the solver play many games, and measure its win rate
help-bench-from = Skip the seed's first N games, to split a long run into parts
help-bench-timeout = How long the player may take over one answer
help-bench-each = Print a line of JSON for each game, before the totals
help-bench-threads = How many threads to use; one for each core by default
help-bench-examples =
    Examples:
      minesweeper bench expert --first-click safe
      minesweeper bench 16x16/40 --strategy safest --games 100000 --json
      minesweeper bench --seed 1 --from 50000 --games 50000
      minesweeper bench beginner --player 'python3 bot.py' --games 1000
