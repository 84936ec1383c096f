level-beginner = Beginner
level-ranked-beginner = Beginner 8×8
level-intermediate = Intermediate
level-expert = Expert
level-evil = Evil
level-custom = Custom

side-top = top
side-right = right
side-bottom = bottom
side-left = left
side-none = none
side-list = { $list }, { $next }
side-unknown = give all, none, or some of top, right, bottom and left, with commas between

board-unknown = "{ $text }" is not a board. Give beginner, intermediate, expert, evil, ROWS COLS MINES (16 30 99) or WIDTHxHEIGHT/MINES (30x16/99).
board-size = A board cannot be { $width }x{ $height }: each side must be from 1 to { $limit } cells.
board-mines = { $mines ->
    [one] 1 mine does
   *[other] { $mines } mines do
} not fit: a { $width }x{ $height } board takes from 0 to { $limit }.
board-ragged = Row { $row } has { $length ->
    [one] 1 cell
   *[other] { $length } cells
}, but the first row has { $width }. All rows must be equally long.
board-symbol = "{ $symbol }" at row { $row }, column { $col } is not a cell.
board-no-total = The number of mines is not known, and { $width }x{ $height } is no standard level. Give it with --mines, in a first line { $width }x{ $height }/MINES, or as "mines" in a stream request. solve also takes --mines unknown.
board-mine-outside = A mine at row { $row }, column { $col } is off the board.
board-start-outside = The first click at row { $row }, column { $col } is off the board.
board-mine-twice = The mine at row { $row }, column { $col } is listed twice.

## Aids

aid-undo = Undo
aid-hint = Hint
aid-chances = Show chances
aid-autoplay = Solver finishes this game
aid-analysis = Analysis board
aid-copy = Copy the position
