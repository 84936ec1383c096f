"""A small Minesweeper bot, to measure against the built-in solver:

    minesweeper bench beginner --player 'python3 examples/bot.py'

It reads one JSON request a line, and answers each with one line.
"""

import json
import sys

Cell = tuple[int, int]
# Exactly this many of these cells hold a mine.
Constraint = tuple[int, set[Cell]]


def constraints(rows: list[str], covered: set[Cell]) -> list[Constraint]:
    steps = (-1, 0, 1)
    return [
        (int(symbol), {(row + down, col + right) for down in steps for right in steps} & covered)
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if symbol.isdigit()
    ]


def answer(rows: list[str], total: int) -> dict[str, object]:
    covered = {
        (row, col)
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if not symbol.isdigit()
    }
    numbers = constraints(rows, covered)
    mined = {cell for mines, cells in numbers if mines == len(cells) for cell in cells}
    numbers = [(mines - len(cells & mined), cells - mined) for mines, cells in numbers]
    safe = sorted({cell for mines, cells in numbers if mines == 0 for cell in cells})

    def risk(cell: Cell) -> float:
        """The worst share of mines that any one number gives the cell."""
        shares = [mines / len(cells) for mines, cells in numbers if cell in cells]
        return max(shares, default=(total - len(mined)) / len(covered - mined))

    best = safe[0] if safe else min(sorted(covered - mined), key=risk, default=None)
    return {"safe": safe, "best": best}


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        # Without the flush, the answer would wait in a buffer, and the game would stall.
        print(json.dumps(answer(request["rows"], request["mines"])), flush=True)


if __name__ == "__main__":
    main()
