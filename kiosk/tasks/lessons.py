"""What a class does: its conditions, their order, and how long it takes."""

import math
from dataclasses import dataclass
from typing import Literal

from kiosk.tasks.digit_span import Procedure, Rules

Mode = Literal["whole", "station"]

MOST_SEATS = 60
WHOLE_CLASS_LENGTHS = range(3, 10)
_OTHER_TASK_S = {"number-memory": 100, "operation-span": 60, "symbol-speed": 115}
_PRACTICE_S = 25
_CHANGEOVER_S = 30
_SLOWER_THAN_ADULTS = 1.2
_WRITE_MARK_AND_COUNT_S = 50
_EXPLAINING_S = 240


@dataclass(frozen=True)
class Condition:
    """One thing that every pupil does. The last three fields concern digit span alone."""

    name: str
    task: str = "digit-span"
    rate_ms: int = 1000
    grouped: bool = False
    procedure: Procedure = "staircase"

    @property
    def rules(self) -> Rules | None:
        if not self.task.startswith("digit-span"):
            return None
        backward = self.task.endswith("backward")
        return Rules(backward, self.rate_ms, procedure=self.procedure, grouped=self.grouped)


LESSONS = {
    "direction": (Condition("forward"), Condition("backward", "digit-span-backward")),
    "pace": (Condition("slow", rate_ms=1500), Condition("fast", rate_ms=500)),
    "grouping": (Condition("grouped", grouped=True), Condition("ungrouped")),
}
# What a teacher can pick from for a lesson of their own.
OWN_CONDITIONS = (*LESSONS["direction"], *(Condition(task, task) for task in _OTHER_TASK_S))


@dataclass(frozen=True)
class Plan:
    mode: Mode
    lesson: str  # A key of LESSONS, or "own".
    conditions: tuple[Condition, ...]
    pupils: int = 30

    def order_for(self, seat: int) -> tuple[Condition, ...]:
        """Odd seats go one way and even seats the other, so that practice favours neither."""
        return self.conditions if seat % 2 else self.conditions[::-1]

    @property
    def series(self) -> list[tuple[Condition, int]]:
        """For a whole class: every length in each condition, taking turns to go first."""
        return [(one, length) for length in WHOLE_CLASS_LENGTHS for one in self.order_for(length)]

    @property
    def pupil_minutes(self) -> int:
        playing = sum(
            one.rules.usual_seconds if one.rules else _OTHER_TASK_S[one.task]
            for one in self.conditions
        )
        practice = _PRACTICE_S * len({one.task for one in self.conditions})
        return math.ceil((_SLOWER_THAN_ADULTS * playing + practice + _CHANGEOVER_S) / 60)

    @property
    def minutes(self) -> int:
        """For the whole class, on one kiosk."""
        if self.mode == "station":
            return self.pupils * self.pupil_minutes
        lists = sum(
            1 + length * one.rate_ms / 1000 + _WRITE_MARK_AND_COUNT_S for one, length in self.series
        )
        return math.ceil((_EXPLAINING_S + lists) / 60)
