help-read = Print the position shown in a screenshot of any Minesweeper
help-read-examples =
    Examples:
      minesweeper read shot.png
      minesweeper read shot.png --annotate seen.png
      minesweeper read shot.png --area 12,55,480,256 --size 30x16
      minesweeper read shot.png --teach 3,7=F
help-read-image = A PNG, JPEG, WebP or BMP file; - or nothing for standard input
help-read-mines = The number of mines, to print as a first line for solve
help-read-teach = Say what a cell shows (0-8, F, ?, * or . for covered); tiles like it are read so from now on
help-read-taught = List the tiles that were taught
help-read-forget = Forget the taught tiles with these numbers, or all of them
help-read-annotate = Write the picture with the grid and the tiles as they were read
help-solve-annotate = Write the screenshot with the answer drawn on it
help-option-area = The board's place in pixels; without --size, the part to search
help-option-size = The board's columns and rows

read-not-image = This is not a WebP, PNG, JPEG or BMP picture. Save the screenshot in one of those formats.
read-damaged = The picture is damaged ({ $cause }). Save it again.
read-too-large = The picture is { $width }x{ $height } pixels, and the limit is { $limit } megapixels. Crop it to the board.
read-no-board = No Minesweeper board was found. If there is one, give its place with --area X,Y,WIDTH,HEIGHT and --size WIDTHxHEIGHT.
read-no-total = The number of mines is not known, and { $width }x{ $height } is no standard level. Give it with --mines.
read-unclear =
    { $count ->
        [one] Cannot read the cell at { $cells } (row,column).
       *[other] Cannot read { $count } cells: { $cells } (row,column).
    }
    See what was read with "read IMAGE --annotate OUT.png", and name a tile with --teach ROW,COL=TILE.
read-impossible =
    No placing of mines fits the numbers read at { $cells } (row,column).
    See what was read with "read IMAGE --annotate OUT.png", and correct a tile with --teach ROW,COL=TILE.
read-bad-area = "{ $text }" is not an area. Give X,Y,WIDTH,HEIGHT in pixels, such as 12,55,480,256.
read-bad-size = "{ $text }" is not a size. Give WIDTHxHEIGHT in cells, such as 30x16.
read-bad-lesson = "{ $text }" does not name a tile. Give ROW,COL=TILE, such as 3,7=F, where TILE is 0-8, F, ?, * or a dot for a covered cell.
read-area-outside = The area { $area } does not lie within the picture, which is { $width }x{ $height } pixels.
read-cells-too-small = That area and size make cells of under { $limit } pixels, which cannot be read.
read-lesson-outside = Row { $row }, column { $col } is off the board, which is { $width }x{ $height }. Cells are counted from 0.
read-bad-lessons = Cannot read the taught tiles in { $path }: the file is damaged, protected or from a newer version. Move it away to go on without them.
read-too-many-cells = A board in a picture may have up to { $limit } cells.
read-same-file = { $path } is the screenshot itself, which would be lost. Give --annotate another name.
read-needs-picture = --annotate, --area and --size are for a screenshot, and this is not one.
read-open-edges = The picture does not show that the board ends on these sides: { $sides }. Give solve the picture itself, or these rows with --open-edges { $option }.
read-assumed-walls = The board is taken to end on these sides, although the picture does not show it: { $sides }. If it goes on, give solve --open-edges.
read-hidden = A cell shown as ~ is hidden or unclear. If it is a tile, name it with --teach ROW,COL=TILE.
read-boards = The picture has { $count } boards, and this is the first: { $boards }
read-if-whole-safe = Safe only if the picture shows the whole board (--open-edges none): { $cells }
read-if-whole-mined = Mines only if the picture shows the whole board (--open-edges none): { $cells }
read-by-lessons = Some cells were read by these taught tiles: { $numbers }. If one is wrong, remove it with "read --forget N".
read-lesson-contradicts = The lesson was not kept: it would change cells that are read clearly, at { $cells } (row,column). Cells are counted from 0.
read-lesson-failed = The lesson was not kept, since the picture cannot be read with it. Give --teach once for each kind of tile. { $cause }
read-lesson = { $number }: "{ $tile }", { $ink } on { $background }
read-no-lessons = No tile has been taught.
read-no-such-lesson = There is no taught tile { $number }. "read --taught" lists them.
read-bad-forget = "{ $text }" is not the number of a taught tile. Give one that "read --taught" lists, or all.
read-cannot-write = Cannot write { $path }: { $cause }

## Playing

help-bot = Play another Minesweeper program through the screen and the mouse; move the mouse to stop it
help-bot-examples =
    Examples:
      minesweeper bot --window Mines --dry-run
      minesweeper bot --window Mines --mines 99 --games 20 --restart-key n
      minesweeper bot --window KMines --games 5 --restart-key ctrl+n --json
help-bot-window = A part of the window's title, or its id
help-bot-mines = The number of mines; without it, that of the standard level of the board's size
help-bot-restart-key = The key that starts a new game in that program, such as n, f2 or ctrl+r
help-bot-dry-run = Print the board and the next clicks, and click nothing

bot-won =
    { $guesses ->
        [0] Game { $game }: won in { $seconds } s, without a guess.
        [one] Game { $game }: won in { $seconds } s, with one guess.
       *[other] Game { $game }: won in { $seconds } s, with { $guesses } guesses.
    }
bot-lost = Game { $game }: lost in { $seconds } s, on a guess at { $row },{ $col } with a risk of { $risk } %.
bot-would-open = Would open these safe cells (row,column): { $cells }
bot-would-guess = Would open { $cells } (row,column), with a risk of { $risk } %.

bot-bad-key = "{ $text }" is not a key. Give a character, f1 to f12, enter, space, tab, esc or backspace, after any of ctrl+, shift+, alt+ and cmd+.
bot-needs-key = More than one game needs --restart-key, the key that starts a new game in that program, such as f2.
bot-no-display = Cannot reach an X11 display ({ $cause }). Run the bot on the desktop that shows the game, with DISPLAY set.
bot-wayland = Wayland lets no program see or click a native window. Start the game through XWayland (with GDK_BACKEND=x11, QT_QPA_PLATFORM=xcb or WAYLAND_DISPLAY unset), or log in to an X11 session.
bot-screen-recording = macOS shows other windows only to a program with the Screen Recording permission. If the game is missing, give it to your terminal in System Settings > Privacy & Security > Screen Recording, and start the terminal again.
bot-no-xtest = This X server has no XTEST extension, which the bot needs to click. Turn it on in the server's settings.
bot-few-colours = This window is drawn with a palette. The bot needs a display of 16 bits a pixel or more.
bot-no-such-key = The keyboard layout has no such key. Switch the layout, or give another --restart-key.
bot-desktop-failed = Cannot use the screen or the mouse: { $cause }
bot-no-windows = No window has "{ $title }" in its title: none is on the screen. Start the game first.
bot-no-match = No window has "{ $title }" in its title. On the screen are: { $windows }.
bot-several-match = Several windows have "{ $title }" in their title: { $windows }. Give --window more of the title, or the id.

bot-interrupted = Stopped by Ctrl-C.
bot-mouse-moved = Stopped, because the mouse was moved.
bot-pointer-stuck = The pointer does not follow the bot. Allow this program to control the mouse in the system's settings.
bot-window-gone = Stopped, because the window was closed or hidden.
bot-window-moved = Stopped, because the window was moved or resized.
bot-covered = Stopped, because another window covers the board.
bot-covered-by = Stopped, because the window "{ $title }" covers the board.
bot-off-screen = A part of the window is off the screen. Move it fully into view.
bot-dialog = Stopped, because the game's dialog "{ $title }" stays open. Close it, and start the bot again.
bot-game-over = The game in the window is over. Start a new one, or let the bot do it with --restart-key.
bot-no-new-game = The restart key did not start a new game. Give --restart-key the key that does it in one step.
bot-clicks-ignored = Stopped, because the board does not answer to clicks. Check that the game is not paused or over, and that --mines is right.
bot-board-reset = Stopped, because the board was covered again before the result could be seen.
bot-cell-altered = Stopped, because the open cell at { $row },{ $col } (row,column) now reads differently.
bot-mistaken = Lost on a cell that should have been safe. Either --mines is wrong or a tile was misread.
bot-picture-kept = { $problem } The picture is in { $path }
bot-two-lines =
    { $first }
    { $second }
