figure-time = Time
figure-time-meaning = Seconds from the first opened cell to the end of the game
figure-estimate = Estimated time
figure-estimate-meaning = Seconds that the whole board would have taken at this pace
figure-bbbv = 3BV
figure-bbbv-meaning = The fewest left clicks that clear the board; solved/total if it was not cleared
figure-speed = 3BV/s
figure-speed-meaning = Speed: solved 3BV per second
figure-clicks = Clicks
figure-clicks-meaning = Left + right + chords, whether or not they did anything
figure-ioe = Efficiency (IOE)
figure-ioe-meaning = Solved 3BV per click; good chords take it above 1
figure-correctness = Correctness
figure-correctness-meaning = The share of clicks that opened a cell or flagged a mine
figure-throughput = Throughput
figure-throughput-meaning = Solved 3BV per click that did something
figure-zini = ZiNi
figure-zini-meaning = About the fewest clicks that clear the board with flags and chords
figure-fewest = Fewest clicks
figure-fewest-meaning = The exact fewest clicks that clear the board, for a player who knows the mines
figure-openings = Openings
figure-openings-meaning = Blank areas, each of which opens with one click
figure-islands = Islands
figure-islands-meaning = Groups of numbers that no opening uncovers
figure-path = Path
figure-path-meaning = How far the pointer travelled, at 16 pixels a cell
figure-rqp = RQP
figure-rqp-meaning = Time divided by 3BV/s; lower is better
figure-stnb = STNB
figure-stnb-meaning = A score of time and 3BV that compares across the ranked levels; higher is better

replay-in-format = { $format }, { $cause }
replay-unknown = This is not a replay of a kind that is read: EVF, AVF, RMV, MVF, RAWVF or an MBF board. MVR (Minesweeper X), UMF and FSVF files are not read.
replay-evfs = This is an EVFS set of games, which is not read. Save each game as EVF in Metasweeper.
replay-cut-short = The data ends too early, so the file is cut short or damaged. Get a fresh copy.
replay-bad-event = "{ $event }" is not an event, so the file is damaged. Get a fresh copy.
replay-bad-value = "{ $value }" is not a valid value here, so the file is damaged. Get a fresh copy.
replay-bad-row = The board must have { $height } rows of { $width } cells, and this line is not one of them.
replay-missing-key = The header has no { $key } line. Add one above the board.
replay-mines-differ = The header gives { $stated } as the number of mines, but the board holds { $found }, so the file is damaged.
replay-version = Version { $version } of the format is not known. Save the replay in another format.
replay-other-rules = The game was played under other rules ({ $mode }), so it cannot be replayed here.
replay-too-long = The replay has more than the limit of { $limit } events.

export-extension = Cannot tell the format from "{ $path }". End the name with .evf, .mbf or .gif.
export-no-folder = Cannot write { $path }: its folder does not exist.
export-failed = Cannot write { $path }: { $cause }. Choose another name or folder.
export-no-moves = The game has no moves, so there is no replay to write. Export the board as .mbf.
export-gif = Cannot make the GIF: { $cause }
export-over-source = { $path } is the replay being read, and exporting would replace it. Choose another name.

verdict-start = The first click.
verdict-safe = Safe by logic.
verdict-even = A forced 50/50: no cell was safe.
verdict-forced = A forced guess with a { $risk }% chance of a mine, as safe as the solver's choice.
verdict-risky = A forced guess with a { $risk }% chance of a mine. The solver's choice, row { $row }, column { $col }, had { $best }%.
verdict-needless = A needless guess with a { $risk }% chance of a mine: row { $row }, column { $col } was safe.
verdict-mine = The numbers showed this mine.
verdict-unclear = This position was too tangled to judge the move.
loss-first-click = The first click hit a mine, with nothing to go by.
loss-because = { $verdict } { $why }
loss-chord = A wrong flag let a chord open a mine. { $verdict }

replay-won = { $level } { $board }, won
replay-lost = { $level } { $board }, lost
replay-unfinished = { $level } { $board }, not finished
replay-by = { $title }, played by { $player }
review-total = Moves after the first that were safe by logic: { $safe } of { $moves }
review-move = { $time } s, row { $row }, column { $col }: { $verdict }
review-fatal = Lost here. { $verdict }
review-unjudged = The game is too long to review in full. Moves left unjudged: { $moves }
replay-continuation-of-file = --continuation takes the id of a game in the history, not a file.
replay-hesitations = Longest hesitations
replay-hesitation = { $length } s from { $time } s, before row { $row }, column { $col }
replay-wasted = Wasted clicks: { $clicks }
replay-wasted-kind = { $kind }: { $clicks }
waste-idle-left = Left click that did nothing
waste-idle-right = Right click that did nothing
waste-idle-chord = Chord that opened nothing
waste-wrong-flag = Flag on a safe cell
waste-changed-flag = Flag taken off or set again
waste-unused-flag = Flag that no chord used

help-replay = Watch a game, print its figures and review, or export it
help-replay-game = An EVF, AVF, RMV, MVF, RAWVF or MBF file, or a game's id from "minesweeper records"
help-replay-text = Print the figures and the review, and open no window
help-replay-continuation = Take the game as it was played on after its end, as after an undo
help-replay-export = Write the game as .evf, its board as .mbf, or an animation as .gif
help-replay-examples =
    Examples:
      minesweeper replay record.avf
      minesweeper replay record.avf --json
      minesweeper replay 12 --export game.gif
verdict-needless-marked = A needless guess, at { $risk }% risk: another cell was safe.
verdict-risky-marked = A forced guess, at { $risk }% risk. The solver’s choice, in amber, had { $best }%.
