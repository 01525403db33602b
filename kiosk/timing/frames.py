"""Planned times as whole refreshes."""

import math
from collections.abc import Sequence
from itertools import accumulate

from kiosk.tasks.game import Phase


def planned_onsets(phases: Sequence[Phase]) -> list[int]:
    """Milliseconds from the first onset to each onset, and last to the end."""
    return list(accumulate((phase.duration_ms for phase in phases), initial=0))


def onset_frames(phases: Sequence[Phase], period_ms: float) -> list[int]:
    """The refresh nearest each planned onset, and last the one that ends the presentation.

    Onsets are rounded, not durations, so that no error is carried from one phase to the next.
    """
    return [math.floor(onset / period_ms + 0.5) for onset in planned_onsets(phases)]
