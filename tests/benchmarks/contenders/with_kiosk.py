"""The kiosk itself, on a display whose flips wait for a refresh."""

import sys

from refresh import HZ, waiting

from hardware.display import Display
from kiosk.cli import main

_open = Display.__init__


def _open_with_a_refresh(display, *arguments):
    _open(display, *arguments)
    display.present = waiting(display.present)


if __name__ == "__main__":
    Display.__init__, Display.reported_hz = _open_with_a_refresh, HZ
    sys.exit(main())
