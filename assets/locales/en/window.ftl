## Starting up

window-no-display = There is no display to open a window on. Start from a desktop session, or set DISPLAY or WAYLAND_DISPLAY.
window-no-adapter = No graphics adapter was found. Install a Vulkan driver (on Debian or Ubuntu: libvulkan1 and mesa-vulkan-drivers), or update your graphics driver.
window-failed = The window could not open: { $cause }. On Linux it needs libxkbcommon-x11, libXcursor, libXi and a Vulkan driver.
font-missing = Chinese needs a font that is not installed. Install Noto Sans CJK (on Debian or Ubuntu: fonts-noto-cjk), and start again.

## The menu and the top bar

menu = Menu
menu-restart = New game
menu-same-board = Same board again
menu-choose-board = Choose a board…
menu-undo = Undo
menu-hint = Hint
menu-chances = Show chances
menu-autoplay = Let the solver play
menu-review = Replay and review this game
menu-export = Save replay…
menu-history = History and best times
menu-figures = Figures
menu-showcase = Watch the solver
menu-analyse = Analysis board
menu-open = Open a file…
menu-settings = Settings
menu-help = How to play
mode-showcase = Autoplay
mode-replay = Replay
mode-analysis = Analysis
leave = Back to my game
leave-tip = Your own game is as you left it
pause = Pause
resume = Go on
paused = Paused
paused-detail = Your game is kept, and the clock has stopped.
hint-tip = Show a safe cell and why. The game is then unranked
undo-tip = Take the last move back and go on, unranked

## Under the board

status-first-steps = Click a cell to open it. Right-click to flag a mine. F1 explains the rest.
status-roaming = The wheel zooms, Ctrl and a drag pans, and Z shows the whole board.
status-dealing = Laying the mines…
status-thinking = Thinking…
status-best = Best { $time } s
status-start-here = Start at the marked cell: from there, logic alone clears this board.
status-chances = Chance of a mine, in percent
status-chances-estimated = This position is so tangled that some chances are estimates
unranked = Unranked
unranked-tip = A game with a hint, undo, the solver or a known board sets no records.
time-seconds = { $time } s
result-won = You win!
result-lost = You lose
result-record = New record
result-pace = 3BV { $bbbv }   ·   { $speed } 3BV/s   ·   Clicks { $clicks }
result-pace-and-best = { $pace }   ·   Best { $time } s
play-again = New game
review = Review

## Autoplay and replays

autoplay-first = The first click is always safe. This start wins the most games.
autoplay-guess = No safe cell was found, so this is a guess, with a { $risk }% chance of a mine.
autoplay-fast = Too fast to explain. Slow down to see the reason for each move.
autoplay-won = { $guesses ->
    [0] Cleared by logic alone.
    [1] Cleared, with one guess.
   *[other] Cleared, with { $guesses } guesses.
}
autoplay-lost = That guess was a mine.
autoplay-stop = Take over
autoplay-stop-tip = Play on yourself
speed-flat-out = Flat out
speed-moves = { $moves } moves/s
speed-times = { $factor }×
faster = Faster
slower = Slower
step = One move on
step-back = One move back
showcase-rate = Win rate
showcase-tally = { $wins } of { $games }
showcase-interval = 95% interval
showcase-record = World record (dashed)
showcase-record-tip = The best win rate that another solver has published for this board and first click.
showcase-strategy = Strategy
showcase-local = Local
showcase-safest = Safest
showcase-best = Best
showcase-board = Board
showcase-size = { $width }×{ $height }
replay-restart = Play from the start
replay-next = Next move: { $verdict }
try-from-here = Try from here
try-from-here-tip = Play on from this moment yourself, unranked
figures = Figures
figures-later = They appear when the game is over. Until then, they would give the mines away.
figures-hide = Hide the figures
verdicts-safe = Safe by logic
verdicts-forced = Forced guesses
verdicts-needless = Needless guesses
export-tip = As an EVF replay, an animated GIF or an MBF board, by the file's ending
file-kind-evf = EVF replay
file-kind-gif = Animated GIF
file-kind-mbf = MBF board
export-done = Saved as { $file }.

## The analysis board

analysis-position = Position
analysis-how = Pick a tile and click to put it down, or point and type a digit. Right-click covers.
analysis-paste = Paste
analysis-open = Open…
analysis-copy = Copy
analysis-clear = Clear
analysis-safe = Safe cells
analysis-mined = Certain mines
analysis-cleared = Every safe cell is open.
analysis-chance = This cell has a { $risk }% chance of a mine.
analysis-total-unknown = The number of mines is not known, so { $mines } is assumed. Set it at the right.
copy = Copy the position as text
copy-done = The position is on the clipboard.
paste-empty = The clipboard holds no position and no screenshot.

## Choosing a board

choose-board = Choose a board
choose-width = Width
choose-height = Height
choose-mines = Mines
choose-no-guess = No guessing
choose-no-guess-meaning = Logic alone clears the board, wherever you start.
choose-logic-any = Any kind of logic may be needed.
choose-logic-easy = Single numbers are enough.
choose-logic-medium = You will need two numbers together.
choose-logic-hard = You will need longer chains, or the mine count.
choose-opening-meaning = The first click always opens an area.
choose-safe-meaning = The classic rule: the first click is safe, and no more.
choose-spaced = Spaced mines
choose-spaced-meaning = No two mines touch.
choose-cluster = Small clusters
choose-cluster-meaning = Limit the mines in any 3×3 square.
choose-cluster-most = ≤ { $mines }
choose-start = Play

## Settings

settings = Settings
theme-light = Light
theme-dark = Dark
theme-classic = Classic
language-english = English
language-chinese = 简体中文
language-chinese-unwritable = Chinese
settings-click-chords = Click a number to chord
settings-click-chords-meaning = Opens its neighbours once its flags are all placed.
settings-marks = Question marks
settings-marks-meaning = A second right click marks a cell with a question mark.
settings-animations = Animations
settings-animations-meaning = Ripples, explosions and confetti.
settings-cell-size = Fixed cell size
settings-cell-size-meaning = Otherwise the board fits the window.
settings-player = Name in saved replays

## History

history = History
history-empty = Games that you finish appear here, with your best times.
history-best = Best time
history-games = Games
history-rate = Win rate
history-streak = Streak
history-best-streak = Best streak
history-no-wins = Ranked wins will be plotted here.
history-time-plot = Seconds, win by win
history-speed-plot = 3BV/s, win by win
history-date = Date
history-result = Result
history-efficiency = IOE
history-record = Record
history-won = Won
history-lost = Lost
history-unranked = { $result }, unranked
history-watch = Watch the replay

## How to play

guide = How to play
guide-rules = Open every cell that hides no mine. A number tells how many of the eight cells around it hold one. To chord is to open all around a number whose mines you have flagged.
guide-mouse = Mouse
guide-left = Left button
guide-right = Right button
guide-both = Both, or middle
guide-release = Let go off the board
guide-wheel = Wheel, Ctrl+wheel
guide-drag = Ctrl+drag
guide-open = Open
guide-flag = Flag
guide-chord = Chord
guide-cancel = Cancel the click
guide-zoom = Zoom a large board
guide-pan = Pan a large board
guide-keyboard = Keyboard
guide-arrows = Arrows, W A S D
guide-space = Space, Enter
guide-control-arrows = Ctrl+arrows
guide-move = Move; with Shift, by ten
guide-open-or-chord = Open, or chord on a number
guide-zoom-keys = Zoom in, out, to fit
guide-game = Game
guide-levels = Beginner, Intermediate, Expert
guide-menu = Menu; Tab and arrows move in it
guide-paste = Paste a position or a screenshot
guide-aids = Aids, which make a game unranked
guide-watching = Replays and autoplay
guide-step = One move back, one on
guide-speed = Slower, faster
open-title = Open a replay, a board, a position or a screenshot
replay-how = Dots are forced guesses, squares needless ones. Click one to see it.
