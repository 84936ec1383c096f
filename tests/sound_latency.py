"""Times a sound from its click to a PulseAudio server's output, on a display of its own.

Usage: sound_latency.py PROGRAM. It needs Xvfb, xdotool, pulseaudio and parec.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

CLICKS = 40
# Long enough for the last sound to end.
PAUSE_S = 0.5


def measure(program: str, home: Path, stack: ExitStack) -> list[float]:
    environment = os.environ | {
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "MINESWEEPER_HOME": str(home),
        "PULSE_SERVER": f"unix:{home}/sound",
    }
    environment.pop("WAYLAND_DISPLAY", None)

    def start(*words: str) -> tuple[int, int]:
        """Returns the program's input and output."""
        pipe = subprocess.PIPE
        process = subprocess.Popen(words, env=environment, stdin=pipe, stdout=pipe)
        stack.enter_context(process)
        stack.callback(process.terminate)
        assert process.stdin and process.stdout
        time.sleep(2)
        return process.stdin.fileno(), process.stdout.fileno()

    _, number = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
    environment["DISPLAY"] = ":" + os.read(number, 10).decode().strip()
    protocol = f"module-native-protocol-unix auth-anonymous=1 socket={home}/sound"
    start("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", protocol)
    _, samples = start("parec", "-d", "null.monitor", "--latency-msec=2")
    (home / "settings.toml").write_text("animations = false\n")
    start(program)
    mouse, _ = start("xdotool", "-")
    os.write(mouse, b"mousemove 480 330\n")
    times = []
    for _ in range(CLICKS):
        quiet_until = time.monotonic() + PAUSE_S
        while any(os.read(samples, 1 << 20)) or time.monotonic() < quiet_until:
            pass
        clicked = time.monotonic()
        os.write(mouse, b"mousedown 3\n")
        while not any(os.read(samples, 1 << 20)):
            if time.monotonic() > clicked + 5:
                sys.exit("A flag made no sound.")
        times.append((time.monotonic() - clicked) * 1000)
        os.write(mouse, b"mouseup 3\n")
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        first, *later = measure(sys.argv[1], Path(home), stack)
    print(f"The first sound: {first:.1f} ms")
    print(f"Later ones: median {statistics.median(later):.1f} ms, worst {max(later):.1f} ms")


if __name__ == "__main__":
    main()
