"""The words that every task shares with the presenter and the records."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from kiosk.tasks.tallies import LengthTally


class PhaseKind(StrEnum):
    FIXATION = "fixation"
    ITEM = "item"
    BLANK = "blank"


@dataclass(frozen=True)
class Phase:
    """One unchanging picture in a presentation."""

    kind: PhaseKind
    duration_ms: int
    text: str = ""


class TrialResult(StrEnum):
    CORRECT = "correct"
    MISSED = "missed"
    VOIDED = "voided"


class VoidReason(StrEnum):
    MISSED_FRAME = "missed_frame"
    LATE_CHANGE = "late_change"
    GAP = "gap"
    VSYNC_LOST = "vsync_lost"
    FOCUS_LOST = "focus_lost"
    DISPLAY_LOST = "display_lost"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    INTERRUPTED = "interrupted"

    @property
    def is_timing(self) -> bool:
        """Whether the kiosk failed to show the trial, rather than the game ending on it."""
        return self not in (VoidReason.STOPPED, VoidReason.ABANDONED, VoidReason.INTERRUPTED)


class Ending(StrEnum):
    MISSES = "misses"
    CEILING = "ceiling"
    COMPLETED = "completed"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    DISPLAY = "display"
    INTERRUPTED = "interrupted"

    @property
    def is_finished(self) -> bool:
        """Whether the game was played to its end, so that its score is a whole one."""
        return self in (Ending.MISSES, Ending.CEILING, Ending.COMPLETED)


@dataclass(frozen=True)
class Score:
    """What may be stored of a game: no sequences, answers or seed."""

    span: int | None
    correct: int
    counted: int
    tallies: tuple[LengthTally, ...] = ()
    points: int | None = None
    score_percent: int | None = None


class Game(Protocol):
    """One play of a task, as a session sees it."""

    @property
    def conditions(self) -> Mapping[str, int | str]:
        """The settings that must all match for two games of a task to be compared."""

    @property
    def score(self) -> Score: ...

    @property
    def ending(self) -> Ending | None:
        """Set once the task's own rules end the game."""

    @property
    def open_length(self) -> int | None:
        """The length of the trial that has begun and has no answer yet, if there is one."""

    def void(self) -> None:
        """Drop the open trial without using an attempt."""
