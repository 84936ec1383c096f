help-read = Print the position shown in a screenshot of any Minesweeper
help-read-examples =
    Examples:
      minesweeper read shot.png
      minesweeper read shot.png --annotate seen.png
      minesweeper read shot.png --area 12,55,480,256 --size 30x16
      minesweeper read shot.png --teach 3,7=F
help-read-image = A PNG, JPEG or BMP file; - or nothing for standard input
help-read-mines = The number of mines, to print as a first line for solve
help-read-teach = Say what a cell shows (0-8, F, ?, * or . for covered); tiles like it are read so from now on
help-read-annotate = Write the picture with the grid and the tiles as they were read
help-option-area = The board's place in pixels; without --size, the part to search
help-option-size = The board's columns and rows

read-not-image = This is not a PNG, JPEG or BMP picture. Save the screenshot in one of those formats.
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
read-cannot-write = Cannot write { $path }: { $cause }
