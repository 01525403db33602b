"""Xvfb has no refresh. With EVERY_REFRESH set, each flip waits for one and all of them are used."""

import os
import time

HZ = 60
EVERY_REFRESH = "EVERY_REFRESH" in os.environ


def waiting(flip):
    def flip_and_wait(*arguments, **named):
        flip(*arguments, **named)
        time.sleep(-time.monotonic() % (1 / HZ))

    return flip_and_wait if EVERY_REFRESH else flip


def further_frames(ms):
    """Those of a phase after its first."""
    return range(round(ms * HZ / 1000) - 1)
