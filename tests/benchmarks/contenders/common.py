"""What the contenders share: the trial, and how they speak to the benchmark.

Each runs in an environment of its own, shows a trial for every line on its standard input, and
appends lines like the kiosk's trace to the file that it is given.
"""

import json
import sys
import time
from pathlib import Path

DIGITS = "529174083625"
# What is shown, and for how many milliseconds. The kiosk's fastest rate is its hardest.
PHASES = [("+", 500), *(phase for digit in DIGITS for phase in ((digit, 200), ("", 200)))]
GROUND, INK = (16, 22, 42), (245, 243, 236)

_file = Path(sys.argv[1]).open("a", buffering=1)  # noqa: SIM115


def note(event, **fields):
    _file.write(json.dumps({"event": event, "t_ms": time.monotonic() * 1000, **fields}) + "\n")


def trials():
    note("screen", name="intro")
    for _ in sys.stdin:
        yield
        note("screen", name="recall")
