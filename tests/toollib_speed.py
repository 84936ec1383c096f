"""Times the exact chances of a file of positions, beside ms_toollib's.

Usage: toollib_speed.py PROGRAM POSITIONS, where PROGRAM is built with the `lab` feature.
"""

import json
import statistics
import subprocess
import sys
import time
from typing import Any

import ms_toollib  # type: ignore[import-untyped, import-not-found, unused-ignore]

COVERED = 10
REPEATS = 3


def toollib_ms(position: dict[str, Any]) -> float:
    board = [[COVERED if cell == "." else int(cell) for cell in row] for row in position["rows"]]
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        ms_toollib.cal_probability_onboard(board, position["mines"])
        times.append((time.process_time() - start) * 1000)
    return statistics.median(times)


def report(name: str, times: list[float]) -> None:
    total, median, worst = sum(times), statistics.median(times), max(times)
    print(f"{name}: total {total:.1f} ms, median {median:.3f} ms, worst {worst:.2f} ms")


def main(program: str, path: str) -> None:
    output = subprocess.check_output([program, "lab", "solver", "speed", path], text=True)
    ours = [json.loads(line) for line in output.splitlines()]
    with open(path, encoding="utf-8") as file:
        theirs = [toollib_ms(json.loads(line)) for line in file]
    report("ms_toollib", theirs)
    report("chances", [timing["analyse_ms"] for timing in ours])
    report("hint", [timing["hint_ms"] for timing in ours])


if __name__ == "__main__":
    main(*sys.argv[1:])
