"""Classes as tables: a row a seat, and a row for each list that a whole class saw."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from kiosk.records.class_results import StationResults, WholeClassResults
from kiosk.records.classes import all_classes, class_sessions
from kiosk.records.export.columns import Column, Table, plain_column
from kiosk.records.store import Store


@dataclass(frozen=True)
class Classes:
    stations: list[StationResults]
    wholes: list[WholeClassResults]


@dataclass(frozen=True)
class _Seat:
    results: StationResults
    seat: int


@dataclass(frozen=True)
class _Count:
    class_code: str
    lesson: str
    condition: str
    length: int
    hands: int
    pupils: int


_COUNT_COLUMNS = (
    plain_column("class_code", "string", "The class's code."),
    plain_column("lesson", "string", "Which lesson it was."),
    plain_column("condition", "string", "How the list was shown or recalled."),
    plain_column("length", "integer", "Digits in the list."),
    plain_column("hands", "integer", "Pupils who had it exactly right."),
    plain_column("pupils", "integer", "Pupils who took part."),
)


def gather_classes(store: Store) -> Classes:
    """Classes with one code and one lesson are one class, whichever kiosks they were on."""
    found = Classes([], [])
    ordered = sorted(
        all_classes(store), key=lambda g: (g.code, g.plan.mode, g.plan.lesson, g.class_id)
    )
    for (code, mode, _), members in groupby(
        ordered, key=lambda g: (g.code, g.plan.mode, g.plan.lesson)
    ):
        if mode == "whole":
            found.wholes.append(WholeClassResults(list(members)))
        else:
            sessions = class_sessions(store, code)
            # If two kiosks were set up differently, the plan that most games followed is the one.
            candidates = [StationResults(member, sessions) for member in members]
            found.stations.append(max(candidates, key=lambda results: len(results.games)))
    return found


def class_tables(classes: Classes) -> Iterator[tuple[Table, list[object]]]:
    if classes.stations:
        names = dict.fromkeys(name for results in classes.stations for name in results.conditions)
        columns = (
            Column("class_code", "string", "The class's code.", lambda row: row.results.group.code),
            plain_column("seat", "integer", "The pupil's seat number."),
            Column("first", "string", "The condition that this seat began with.", _first),
            *map(_score_column, names),
            Column(
                "difference",
                "number",
                "The first of two digit-span scores less the second.",
                _difference,
            ),
        )
        yield (
            Table("seats", columns),
            [_Seat(one, seat) for one in classes.stations for seat in one.seats],
        )
    if classes.wholes:
        yield (
            Table("class_counts", _COUNT_COLUMNS),
            [
                _Count(one.group.code, one.group.plan.lesson, *key, one.hands[key], pupils)
                for one in classes.wholes
                for key, pupils in one.asked.items()
            ],
        )


def _score_column(name: str) -> Column:
    about = f"The score for {name}: mean span on a staircase, and otherwise the task's own score."
    return Column(
        name.replace("-", "_"), "number", about, lambda row: row.results.score(row.seat, name)
    )


def _first(row: _Seat) -> str:
    return row.results.group.plan.order_for(row.seat)[0].name


def _difference(row: _Seat) -> float | None:
    scores = [row.results.score(row.seat, name) for name in row.results.compared]
    return (
        round(scores[0] - scores[1], 2)
        if scores and scores[0] is not None and scores[1] is not None
        else None
    )
