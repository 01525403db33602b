"""The figures of one test trial."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from kiosk.timing.presenter import Report


@dataclass(frozen=True)
class Rehearsal:
    report: Report
    frame_times_ms: Sequence[float]
    cpu_ms: float

    @property
    def intervals_ms(self) -> list[float]:
        return [later - earlier for earlier, later in pairwise(self.frame_times_ms)]

    @property
    def histogram(self) -> dict[int, int]:
        """Intervals by the whole millisecond."""
        return dict(sorted(Counter(map(round, self.intervals_ms)).items()))

    @property
    def drift_ms(self) -> float:
        """At the last digit of a whole trial, which only its blank follows."""
        return self.report.onsets[-2].error_ms

    @property
    def cpu_ms_a_second(self) -> float:
        return 1000 * self.cpu_ms / (self.frame_times_ms[-1] - self.frame_times_ms[0])
