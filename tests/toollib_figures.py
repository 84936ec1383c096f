"""Prints, as JSON, the figures that ms_toollib computes for the given EVF files."""

import json
import sys
from typing import Any

import ms_toollib  # type: ignore[import-untyped, import-not-found, unused-ignore]


def figures(path: str) -> dict[str, object]:
    # The package's type stubs lack some of its attributes.
    video: Any = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return {
        "player": video.player_identifier,
        "won": video.is_completed,
        "time_ms": video.rtime_ms,
        "path": video.path,
        "board": [video.bbbv, video.bbbv_solved, video.op, video.isl, video.zini],
        "clicks": [video.left, video.right, video.double],
        "effective": [video.lce, video.rce, video.dce],
    }


if __name__ == "__main__":
    json.dump([figures(path) for path in sys.argv[1:]], sys.stdout)
