lesson-first = First steps
lesson-first-a = A number tells how many of the cells around it hide a mine. The outlined 1 touches only one covered cell, so that is the mine. Right-click it to put a flag on it.
lesson-first-b = The outlined 1 already touches its mine, so its other covered cell is safe. Left-click that cell to open it.
lesson-first-c = The outlined 1 has its flag, so all the rest around it is safe. Open them in one go with a chord: click the 1, or press both mouse buttons on it.
lesson-first-d = Those two rules clear most of any board. Use them to open every safe cell here. A wrong click costs nothing, and shows why.

lesson-basics = The two basic rules
lesson-basics-a = The outlined 3 touches exactly three covered cells, so all of them are mines. Flag them.
lesson-basics-b = The outlined 2 already touches two flags, so its other cells are safe. Open them.

lesson-1-1 = The 1-1 pattern
lesson-1-1-a = The 1 at the edge has its mine in one of two cells. The next 1 touches both, so it has its mine too, and its third cell is safe. Open that cell.
lesson-1-1-b = Again the 1 at the edge gives the next 1 its mine. This time three cells are left over, and all are safe. Open them.

lesson-1-2 = The 1-2 pattern
lesson-1-2-a = The two cells of the 1 hold one mine. The 2 touches both and needs one more, so its third cell is a mine. Flag it.
lesson-1-2-b = A 1 beside a 2, along a wall: the cell past the 2 is always a mine, and the cell past the 1 is always safe. Flag one and open the other.

lesson-lines = 1-2-1 and its relatives
lesson-lines-a = 1-2-1 is the 1-2 pattern from both sides. The mines lie opposite the 1s, and the other three cells are safe. Mark all five.
lesson-lines-b = In 1-2-2-1 the mines lie opposite the 2s, and the two cells on each side are safe. Mark all six.
lesson-lines-c = In 2-1-2 one mine lies opposite the 1, and one past each 2. The cells opposite the 2s are safe. Mark all five.

lesson-reduction = Subtracting known mines
lesson-reduction-a = Take each flag off the numbers that touch it. These 2s then count as 1s, and make the 1-1 pattern. Open the safe cell.
lesson-reduction-b = Less the flag, this 2 and 3 are a 1 and a 2. Flag the mine and open the safe cell.
lesson-reduction-c = Less the flag, 2-3-2 is 1-2-1. Most patterns in a real game hide like this. Mark all five cells.

lesson-holes = Holes
lesson-holes-a = The lower 1 has its mine on one side of the hole. That is the mine of the 1 in the hole too, so the three cells behind it are safe. Open them.
lesson-holes-b = One step deeper it works again: the lower 1 gives the upper 1 its mine. Open the three cells behind.

lesson-triangles = Triangles
lesson-triangles-a = Two numbers can share three cells. One outlined number touches nothing else, and so gives the other all that it needs. Open the other's own cells.
lesson-triangles-b = The three shared cells can hold only what the smaller number needs. So the larger one's own cell is a mine, and the smaller one's own cells are safe. Mark them.

lesson-corners = Corners
lesson-corners-a = Each 1 gives the 3 at most one mine, so the third is in the corner. Both 1s then have their mines, and the cell past each is safe. Mark all three.
lesson-corners-b = Each outer 2 gives the middle 2 at least one mine, so the corner is safe. The cell past each outer 2 is then a mine. Mark all three.

lesson-chains = Chains
lesson-chains-a = The middle number needs two mines, and can get only one from each neighbour. So each neighbour has its mine there, and its other cells are safe. Open them.
lesson-chains-b = No pair decides anything here. Work out how many mines one group of cells holds, and carry that on to the next number. Mark all that is certain.

lesson-counter = Counting the mines
lesson-counter-a = Near the end, the number of mines left is a clue too. The last mine has to touch the outlined 1s, so every cell farther away is safe. Open them.
lesson-counter-b = Add up the mines that separate groups must hold. If that is all that are left, the rest is safe. Open it.

lesson-guessing = Guessing well
lesson-guessing-a = Sometimes nothing is certain. One mine hides in the three cells around the 1, and the other among eight. Open a cell with the lowest risk.
lesson-guessing-b = These three cells are equally risky, but the number in one of them could tell you nothing new. Open a cell whose number would settle the rest.
