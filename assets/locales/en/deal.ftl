style-opening = Opening start
style-safe = Safe start
style-no-guess = No guessing
style-logic = No guessing ({ $logic })
style-spaced = { $style }, spaced
style-max-cluster = { $style }, at most { $mines } in 3x3
style-luck = { $style }, { $luck }
style-auto-flags = { $style }, auto flags
style-auto-chords = { $style }, auto chords
logic-any = Any
logic-easy = Easy
logic-medium = Medium
logic-hard = Hard

deal-too-many = { $mines ->
    [one] 1 mine does
   *[other] { $mines } mines do
} not fit on a { $width }x{ $height } board of this kind ({ $style }). Up to { $limit } do.
deal-not-found = The search found no { $board } board of this kind ({ $style }). Try fewer mines, a larger board or fewer limits.
deal-only-easier = The { $board } boards that the search found are all too easy for "{ $style }". Try easier logic, or another number of mines.
deal-luck-crowding = { $luck } moves mines during the game, so it cannot keep to --spaced or --max-cluster. Leave those out, or use --no-guess.
deal-bad-start = "{ $text }" is not a cell of this board. Give --start ROW,COL, from 0,0 to { $row },{ $col }.

help-deal = Print layouts of mines
help-deal-start = The first click; by default the centre
help-deal-count = How many layouts to print
help-deal-examples =
    Examples:
      minesweeper deal expert --seed 7
      minesweeper deal expert --no-guess --start 0,0 --count 100 --json
      minesweeper deal 16 16 40 --logic hard --max-cluster 3
