"""What a class does: its conditions, their order, and how long it takes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

import msgspec

from kiosk.catalog import defaults
from kiosk.catalog.registry import all_tasks
from kiosk.catalog.spec import LessonUse, Parameters
from kiosk.tasks.class_span import SHORTEST, Round, next_length

Mode = Literal["whole", "station"]

MOST_SEATS = 60
LONGEST_LABEL = 16
SHORT_TURN, LONG_TURN = "short", "staircase"  # The procedures of a station's two lengths.
FIXED_LENGTHS = range(3, 10)  # Every whole class of formats 1 and 2 was given these.
_USUAL_LENGTHS = 2, 4, 3, 5, 5, 6, 6, 7, 8, 9  # For the estimate of a whole class's time.
_PRACTICE_S = 25
_CHANGEOVER_S = 30
_SLOWER_THAN_ADULTS = 1.2
_WRITE_MARK_AND_COUNT_S = 50
_EXPLAINING_S = 240


@dataclass(frozen=True, init=False)
class Condition:
    """One thing that every pupil does: a task, with the parameters that its spec lists.

    For example `Condition("slow", task, rate_ms=1500)`. Parameters that are left out get the
    task's defaults, and one that it does not take raises `ValueError`. The three that are named
    below are common to a whole lesson, so a task that lacks them ignores them.
    """

    name: str
    task: str = defaults.REFERENCE_TASK
    parameters: Parameters = field(default_factory=dict, hash=False)

    def __init__(
        self,
        name: str,
        task: str = defaults.REFERENCE_TASK,
        rate_ms: int | None = None,
        grouped: bool | None = None,
        procedure: str | None = None,
        parameters: Parameters | None = None,
        **more: int | str,
    ) -> None:
        vars(self).update(name=name, task=task)
        given = {**(parameters or {}), **more}
        takes = self.use.parameters if self.use else given
        if unknown := given.keys() - takes.keys():
            raise ValueError(f"{task} has no parameter {min(unknown)}")
        common = {"rate_ms": rate_ms, "grouped": grouped, "procedure": procedure}
        given |= {key: value for key, value in common.items() if key in takes and value is not None}
        vars(self).update(parameters={**takes, **given})

    @property
    def use(self) -> LessonUse | None:
        """How its task serves a lesson. None if this release cannot teach that task."""
        spec = all_tasks().get(self.task)
        return spec.lesson if spec else None

    @property
    def is_span(self) -> bool:
        return bool(self.use and self.use.is_span)


@dataclass(frozen=True)
class Lesson:
    """A ready-made comparison. Its titles are in English, and are translated when shown."""

    title: str
    conditions: tuple[Condition, ...]
    condition_titles: Mapping[str, str]
    # For the teacher's page: what to ask first, what to expect, and why.
    ask: str = ""
    expect: str = ""
    why: str = ""

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Lesson":
        """Make one from plain values, such as those of `defaults.LESSONS`."""
        entries = [dict(entry) for entry in data["conditions"]]
        titles = {entry["name"]: entry.pop("title") for entry in entries}
        notes = (data.get(name, "") for name in ("ask", "expect", "why"))
        return cls(data["title"], tuple(Condition(**entry) for entry in entries), titles, *notes)


@cache
def built_in_lessons() -> Mapping[str, Lesson]:
    return {name: Lesson.from_data(data) for name, data in defaults.LESSONS.items()}


LESSONS = {name: lesson.conditions for name, lesson in built_in_lessons().items()}
# What a teacher can pick from for a lesson of their own.
OWN_TASKS = {name: spec.lesson for name, spec in all_tasks().items() if spec.lesson}


@dataclass(frozen=True)
class Plan:
    """What one class does. It is stored with the class, so a later release reads it the same."""

    mode: Mode
    lesson: str  # A key of LESSONS, or "own".
    conditions: tuple[Condition, ...]
    pupils: int = 30
    # For a whole class, each list so far and the rest of its round: its condition's place in
    # `conditions`, and its length.
    lists: tuple[tuple[int, int], ...] = ()
    present: tuple[int, ...] = ()  # How many saw each list so far. Where it is short: `pupils`.
    titles: tuple[str, ...] = ()  # As a teacher typed them: the lesson's, then each condition's.
    label: str = ""  # The teacher's name for the class.

    def __post_init__(self) -> None:
        if {place for place, _ in self.lists} != set(range(len(self.conditions))):
            vars(self).update(lists=_in_rounds(len(self.conditions), [SHORTEST]))

    @classmethod
    def from_json(cls, text: str) -> "Plan":
        """Read a plan of any format. Raises `ValueError` or `TypeError` for what is none."""
        stored = msgspec.json.decode(text, type=_StoredPlan)
        conditions = tuple(Condition(**entry) for entry in stored.conditions)
        lists = stored.lists or _in_rounds(len(conditions), FIXED_LENGTHS)
        return cls(
            stored.mode,
            stored.lesson,
            conditions,
            stored.pupils,
            lists,
            stored.present,
            stored.titles,
            stored.label,
        )

    def order_for(self, seat: int) -> tuple[Condition, ...]:
        """A seat's conditions. Odd and even seats go opposite ways, to cancel practice."""
        return self.conditions if seat % 2 else self.conditions[::-1]

    @property
    def series(self) -> list[tuple[Condition, int]]:
        """For a whole class: each list's condition and length."""
        return [(self.conditions[place], length) for place, length in self.lists]

    @property
    def compared(self) -> tuple[Condition, ...]:
        """The two conditions whose scores are on one scale, if there are two."""
        spans = tuple(one for one in self.conditions if one.is_span)
        pair = self.conditions if len({one.task for one in self.conditions}) == 1 else spans
        procedures = {one.parameters.get("procedure", "classic") for one in pair}
        return pair if len(pair) == 2 and (len(procedures) == 1 or self.mode == "whole") else ()

    def present_at(self, lists: int) -> tuple[int, ...]:
        """How many saw each of the first so many lists."""
        return (*self.present, *[self.pupils] * lists)[:lists]

    def place_of_list(self, number: int) -> int:
        """The place of the condition of a whole class's list. Both count from 0."""
        return _in_rounds(len(self.conditions), [SHORTEST] * (number + 1))[number][0]

    def after(self, hands: Sequence[int]) -> "Plan":
        """The plan after these counts. Once a round is counted, they choose the next, if any."""
        each, present = len(self.conditions), self.present_at(len(hands))
        lengths = [length for _place, length in self.lists[: len(hands) : each]]
        if len(hands) % each == 0:
            shares = [right / max(1, pupils) for right, pupils in zip(hands, present, strict=True)]
            rounds = [Round(n, shares[at * each :][:each]) for at, n in enumerate(lengths)]
            longest = min(one.use.longest if one.use else 0 for one in self.conditions)
            lengths += filter(None, [next_length(rounds, longest)])
        return replace(self, lists=_in_rounds(each, lengths), present=present)

    @property
    def turn(self) -> str | None:
        """`SHORT_TURN` or `LONG_TURN`, for a station that can have either."""
        used = {one.parameters.get("procedure") for one in self.conditions} - {None}
        both = (SHORT_TURN, LONG_TURN) if self.mode == "station" else ()
        return next((turn for turn in both if used == {turn}), None)

    def with_turn(self, turn: str) -> "Plan":
        """The same with a turn of this length, if it has the choice."""
        conditions = tuple(
            Condition(one.name, one.task, procedure=turn, parameters=one.parameters)
            for one in self.conditions
        )
        return replace(self, conditions=conditions) if self.turn else self

    def pupil_seconds(self, playing: float) -> float:
        """A pupil's whole turn at a station, if an adult would play its games for so long."""
        practice = _PRACTICE_S * len({one.task for one in self.conditions})
        return _SLOWER_THAN_ADULTS * playing + practice + _CHANGEOVER_S

    def class_seconds(self, lengths: Sequence[int]) -> float:
        """A whole class's lesson, if its rounds have these lengths."""
        rates_ms = sum(int(one.parameters.get("rate_ms", 1000)) for one in self.conditions)
        answering = len(lengths) * len(self.conditions) * (1 + _WRITE_MARK_AND_COUNT_S)
        return _EXPLAINING_S + sum(lengths) * rates_ms / 1000 + answering

    @property
    def pupil_minutes(self) -> int:
        return round(self._usual_turn_seconds / 60)

    @property
    def minutes(self) -> int:
        """How long the whole class takes, on one kiosk."""
        if self.mode == "station":
            return math.ceil(self.pupils * self._usual_turn_seconds / 60)
        return math.ceil(self.class_seconds(_USUAL_LENGTHS) / 60)

    @property
    def _usual_turn_seconds(self) -> float:
        playing = sum(one.use.seconds(one.parameters) for one in self.conditions if one.use)
        return self.pupil_seconds(playing)


class _StoredPlan(msgspec.Struct):
    mode: Mode
    lesson: str
    conditions: list[dict[str, Any]]
    pupils: int
    lists: tuple[tuple[int, int], ...] = ()
    present: tuple[int, ...] = ()
    titles: tuple[str, ...] = ()
    label: str = ""


def _in_rounds(conditions: int, lengths: Sequence[int]) -> tuple[tuple[int, int], ...]:
    """Every length in each condition, with the conditions taking turns to go first."""
    places = range(conditions)
    return tuple(
        (place, length)
        for turn, length in enumerate(lengths)
        for place in (reversed(places) if turn % 2 else places)
    )
