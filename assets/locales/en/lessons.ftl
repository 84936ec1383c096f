lesson-first = First steps
lesson-first-a = A number counts the mines around it. This 1 touches only one covered cell. Right-click that cell to flag the mine.
lesson-first-b = This 1 has its mine already. Click its other cell to open it.
lesson-first-c = This 1 has its flag. Click the 1 to open all the rest around it: a chord.
lesson-first-d = Use those two rules to open every safe cell. A wrong click costs nothing.

lesson-basics = The two rules
lesson-basics-a = Three cells, three mines. Flag them.
lesson-basics-b = Two flags already, so the rest is safe. Open it.

lesson-1-1 = 1-1
lesson-1-1-a = The shaded cells hold one mine, and that is enough for both 1s. Open the third cell.
lesson-1-1-b = The same, with three cells left over. Open them.

lesson-1-2 = 1-2
lesson-1-2-a = The shaded cells hold one mine. The 2 needs another. Flag it.
lesson-1-2-b = Along a wall: a mine past the 2, and a safe cell past the 1. Mark both.

lesson-lines = 1-2-1 and its kin
lesson-lines-a = 1-2-1: the mines face the 1s. Mark all five cells.
lesson-lines-b = 1-2-2-1: the mines face the 2s. Mark all six cells.
lesson-lines-c = 2-1-2: one mine faces the 1, and one lies past each 2. Mark all five cells.

lesson-reduction = Subtracting flags
lesson-reduction-a = Take the flag off each 2, and they are a 1-1. Open the safe cell.
lesson-reduction-b = Less the flag, 2-3 is a 1-2. Mark both cells.
lesson-reduction-c = Less the flag, 2-3-2 is a 1-2-1. Mark all five cells.

lesson-holes = Holes
lesson-holes-a = The shaded cells hold the mine of both 1s. Open the three behind the hole.
lesson-holes-b = One step deeper, it works again. Open the three behind.

lesson-triangles = Triangles
lesson-triangles-a = Three shared cells give the second number all its mines. Open its own cells.
lesson-triangles-b = The shared cells cannot hold enough for the larger number. Mark what follows.

lesson-corners = Corners
lesson-corners-a = Each 1 gives the 3 one mine at most, so the corner is a mine. Mark all three cells.
lesson-corners-b = Each outer 2 gives the middle one a mine, so the corner is safe. Mark all three cells.

lesson-chains = Chains
lesson-chains-a = The middle number gets one mine from each side. Open what is left.
lesson-chains-b = Carry a group on from number to number. Mark what it leads to.

lesson-counter = Counting mines
lesson-counter-a = The last mine is among the shaded cells. Open all the others.
lesson-counter-b = These groups hold all the mines that are left. Open the rest.

lesson-guessing = Guessing well
lesson-guessing-a = Sometimes nothing is certain. One mine hides in the three cells around the 1, and the other among eight. Open a cell with the lowest risk.
lesson-guessing-b = These three cells are equally risky, but the number in one of them could tell you nothing new. Open a cell whose number would settle the rest.

lesson-chapter-basics = One number
lesson-chapter-pairs = Two numbers together
lesson-chapter-hidden = Patterns in disguise
lesson-chapter-expert = Thinking like an expert
lesson-game-basics = Your first game
lesson-game-pairs = A game of pairs
lesson-game-hidden = A trickier game
lesson-game-expert = A hard game
lesson-game-final = The last board
