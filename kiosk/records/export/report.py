"""report.html: one file, with no script and nothing to fetch."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

import jinja2

from kiosk.records.export.classes import Classes
from kiosk.records.export.figures import Figures
from kiosk.task_names import (
    condition_title,
    difference_sentence,
    lesson_title,
    score_name,
    task_title,
)
from kiosk.tasks.tallies import PositionCurves

_MOST_DAYS = 62
_MOST_MONTHS = 72
_MOST_DISTRIBUTIONS = 24
_MOST_CURVES = 4
_USUAL = {"procedure": "classic", "grouping": "none", "modality": "visual"}


@dataclass(frozen=True)
class _Bars:
    title: str
    values: Mapping[str, int]
    note: str = ""

    @property
    def top(self) -> int:
        """A round, even number at or above the tallest bar."""
        tallest = max([2, *self.values.values()])
        unit: int = 10 ** int(math.log10(tallest))
        return next(step * unit for step in (2, 4, 6, 8, 10) if step * unit >= tallest)


def write_report(path: Path, figures: Figures, classes: Classes, now: datetime) -> None:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("kiosk.records.export"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"title_of": task_title, "n": "{:,}".format, "of": _share}
    environment.filters |= {"lesson_title": lesson_title, "condition_title": condition_title}
    environment.globals |= {"bars": _score_bars, "difference_sentence": difference_sentence}
    distributions = sorted(
        figures.scores.items(), key=lambda item: (-item[1].total(), str(item[0]))
    )
    page = environment.get_template("report.html").render(
        figures=figures,
        now=now,
        names=sorted({name for _, name in figures.kiosk_names.values()}),
        calendar=list(_calendar(figures.days)),
        hours=_Bars(
            "Games by hour of the day", {str(hour): figures.hours[hour] for hour in range(24)}
        ),
        distributions=[
            _distribution(*key, scores) for key, scores in distributions[:_MOST_DISTRIBUTIONS]
        ],
        distributions_left_out=max(0, len(distributions) - _MOST_DISTRIBUTIONS),
        curves={task: _lines(curves) for task, curves in sorted(figures.curves.items())},
        classes=classes,
    )
    path.write_text(page, encoding="utf-8")


def _share(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}%" if whole else "n/a"


def _calendar(days: Counter[date]) -> Iterator[_Bars]:
    if not days:
        return
    first, last = min(days), max(days)
    recent = [last - timedelta(back) for back in range(min(_MOST_DAYS, (last - first).days + 1))]
    shown = {f"{day.day} {day:%b}": days[day] for day in reversed(recent)}
    yield _Bars("Games by day", shown, f"{recent[-1]} to {last}")
    if first < recent[-1]:
        months: Counter[int] = Counter()
        for day, games in days.items():
            months[day.year * 12 + day.month - 1] += games
        span = range(max(min(months), max(months) - _MOST_MONTHS + 1), max(months) + 1)
        yield _Bars("Games by month", {f"{m // 12}-{m % 12 + 1:02}": months[m] for m in span})


def _distribution(
    task: str, conditions: tuple[tuple[str, int | str], ...], scores: Counter[int]
) -> _Bars:
    score = score_name(task).lower()
    mean = sum(value * games for value, games in scores.items()) / scores.total()
    settings = ", ".join(
        f"{name.replace('_', ' ')} {value}"
        for name, value in conditions
        if _USUAL.get(name) != value
    )
    note = f"{scores.total():,} games, mean {score} {mean:.1f}. {settings.capitalize()}"
    return _score_bars(task_title(task), scores, note)


def _score_bars(title: str, scores: Counter[int], note: str) -> _Bars:
    return _Bars(
        title, {str(score): scores[score] for score in range(min(scores), max(scores) + 1)}, note
    )


def _lines(curves: PositionCurves) -> list[tuple[str, list[float]]]:
    return [
        (f"{length} digits ({curves.lists[length]:,} lists)", curves.shares(length))
        for length in curves.commonest(_MOST_CURVES)
    ]
