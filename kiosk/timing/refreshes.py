"""Which refresh did a flip land on?"""

import math
from collections.abc import Sequence

from kiosk.timing.flips import Calibration, Flip, Grade

# Without the kernel's counter, a flip counts for a refresh from this share of a period before
# the estimated grid to the same share before the next line.
_EARLY_SHARE = 0.15
# How far the grid may move at each refresh, as a share of the period, to follow the display.
_CREEP_SHARE = 0.002
# How far in all it may jump back besides, if every wake-up of the lead-in was a late one.
_SLACK_SHARE = 0.4


class RefreshCounter:
    """Numbers the refreshes, with the last of the `lead_in` flips as refresh 0.

    At grade `vblank` the kernel does the counting. At `vsync`, flips are placed on an even grid.
    A program can wake late after a refresh but never early, so the grid hugs the earliest
    wake-ups, and a late one is still inside its own refresh.
    """

    def __init__(self, calibration: Calibration, lead_in: Sequence[Flip]) -> None:
        self._period = calibration.period_ms
        last = lead_in[-1]
        self._by_kernel = calibration.grade is Grade.VBLANK
        self._kernel_zero = last.vblank[0] if last.vblank else None
        # Carry each flip forward by the fewest periods that can lie between it and the last.
        earliest = lead_in[0].returned_ms
        for flip in lead_in[1:]:
            steps = math.floor((flip.returned_ms - earliest) / self._period + _EARLY_SHARE)
            earliest = min(earliest + max(1, steps) * self._period, flip.returned_ms)
        self._grid_zero = earliest
        self._slack = _SLACK_SHARE * self._period
        self._count = 0

    def place(self, flip: Flip) -> tuple[int, float] | None:
        """The flip's refresh and when that was, or None if the kernel no longer counts."""
        if self._by_kernel:
            if flip.vblank is None or self._kernel_zero is None:
                return None
            return flip.vblank[0] - self._kernel_zero, flip.vblank[1]
        creep = _CREEP_SHARE * self._period
        early = self._grid_zero + (self._count + 1) * self._period - flip.returned_ms - creep
        if 0 < early <= self._slack:
            self._slack -= early
            self._grid_zero -= early
        since = flip.returned_ms - self._grid_zero
        self._count = math.floor(since / self._period + _EARLY_SHARE)
        self._grid_zero += max(-creep, min(creep, since - self._count * self._period))
        return self._count, flip.returned_ms
