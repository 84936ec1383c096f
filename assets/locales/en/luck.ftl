luck-classic = Classic luck
luck-fair = Fair luck
luck-strict = Strict luck
luck-classic-description = The mines stay where they are, so a guess can lose.
luck-fair-description = When you have to guess, your guess is safe.
luck-strict-description = When you have to guess, your guess is safe. Any other guess loses.

code-missing = This board code has no "{ $name }=" part. A whole code looks like b=1&m=0123…
code-size = "{ $text }" is not a size in a board code. After b= comes 1, 2, 3, or the width and the height, as in 3020.
code-symbol = Character { $place } after m= is "{ $symbol }", but a board code has only 0-9 and a-v there. Copy the code again.
code-length = The code of a { $width }x{ $height } board has { $needed } characters after m=, but this one has { $found }. Copy the whole code again.
code-past-end = This code has mines past the end of its { $width }x{ $height } board. Copy the code again.
code-start = "{ $text }" after s= is not a cell of this board. Give ROW,COL, or leave that part out.
code-start-mine = This code starts at row { $row }, column { $col }, which is a mine. Copy the code again.
