"""report.html: one file, with no script and nothing to fetch."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path

import jinja2

from kiosk.catalog.names import (
    condition_title,
    difference_sentence,
    lesson_title,
    score_name,
    task_title,
)
from kiosk.common._dates import date_in_words, moment_in_words, parts_of_date
from kiosk.common._staff_words import S_, retold
from kiosk.common._version import full_version
from kiosk.common.words import _language, _percent, decimal, whole
from kiosk.records.export.classes import Classes
from kiosk.records.export.figures import Figures
from kiosk.tasks.tallies import PositionCurves

_MOST_DAYS = 62
_MOST_MONTHS = 72
_FEWEST_DAYS_IN_A_RUN = 7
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
    distributions = sorted(
        figures.scores.items(), key=lambda item: (-item[1].total(), str(item[0]))
    )
    runs = _runs_of_use(figures.days)
    page = _template(_language().code).render(
        figures=figures,
        now=now,
        language=_language().code.replace("_", "-"),
        direction="rtl" if _language().is_right_to_left else "ltr",
        version=full_version(),
        names=sorted({name for _, name in figures.kiosk_names.values()}),
        calendar=list(_calendar(runs, now.date())),
        stray_days=figures.days - sum(runs, Counter()),
        hours=_Bars(
            S_("Games by hour of the day"), {str(hour): figures.hours[hour] for hour in range(24)}
        ),
        distributions=[
            _distribution(*key, scores) for key, scores in distributions[:_MOST_DISTRIBUTIONS]
        ],
        distributions_left_out=max(0, len(distributions) - _MOST_DISTRIBUTIONS),
        curves={task: _lines(task, curves) for task, curves in sorted(figures.curves.items())},
        classes=classes,
        labels=_labels(),
    )
    path.write_text(page, encoding="utf-8")


@cache
def _template(_code: str) -> jinja2.Template:
    """One for each language, since Jinja formats a constant number as it compiles."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("kiosk.records.export"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"title_of": task_title, "n": whole, "of": _share}
    environment.filters |= {"decimal": decimal, "percent": _percent, "retold": retold}
    environment.filters |= {"date": date_in_words, "moment": moment_in_words}
    environment.filters |= {"as_date": date.fromisoformat}
    environment.filters |= {"lesson_title": lesson_title, "condition_title": condition_title}
    environment.globals |= {
        "S_": S_,
        "bars": _score_bars,
        "difference_sentence": difference_sentence,
    }
    return environment.get_template("report.html")


def _labels() -> dict[str, str]:
    """For the void rules and the reasons for a void."""
    return {
        "missed_frame": S_("missed frame"),
        "late_change": S_("late change"),
        "gap": S_("pause in the program"),
        "focus_lost": S_("window left"),
        "display_lost": S_("display lost"),
        "vsync_lost": S_("refresh lost"),
        "stopped": S_("stopped by the player"),
        "abandoned": S_("player walked away"),
        "interrupted": S_("kiosk stopped"),
    }


def _share(part: int, total: int) -> str:
    return _percent(part / total, 1) if total else S_("n/a")


def _runs_of_use(days: Counter[date]) -> list[Counter[date]]:
    """The games of each day, in runs with long breaks between them, and without stray dates.

    A stray is a run that is not the largest, has only a few days, and is over a year from a
    run that is none.
    """
    runs: list[Counter[date]] = []
    for day in sorted(days):
        if not runs or (day - max(runs[-1])).days > _MOST_DAYS:
            runs.append(Counter())
        runs[-1][day] = days[day]
    sure = [day for run in _main_runs(runs) for day in (min(run), max(run))]
    return [run for run in runs if any(abs(min(run) - day).days <= 366 for day in sure)]


def _main_runs(runs: list[Counter[date]]) -> list[Counter[date]]:
    most = max((run.total() for run in runs), default=0)
    return [run for run in runs if len(run) >= _FEWEST_DAYS_IN_A_RUN or run.total() == most]


def _calendar(runs: list[Counter[date]], today: date) -> Iterator[_Bars]:
    """The days of the latest run of real use, and the months of every run."""
    if not runs:
        return
    main = _main_runs(runs)
    begun = [run for run in main if min(run) <= today]
    days = begun[-1] if begun else max(main, key=Counter.total)
    first, last = min(days), max(days)
    recent = [last - timedelta(back) for back in range(min(_MOST_DAYS, (last - first).days + 1))]
    shown = {parts_of_date(day, "MMMd"): days[day] for day in reversed(recent)}
    yield _Bars(
        S_("Games by day"),
        shown,
        S_("{first} to {last}", first=date_in_words(recent[-1]), last=date_in_words(last)),
    )
    if first < recent[-1] or len(runs) > 1:
        months: Counter[int] = Counter()
        for day, games in sum(runs, Counter()).items():
            months[day.year * 12 + day.month - 1] += games
        # An empty stretch is drawn unless it is longer than a year.
        span = [
            month
            for start, end in pairwise([*sorted(months), max(months) + 1])
            for month in range(start, end if end - start <= 13 else start + 1)
        ]
        labelled = {
            parts_of_date(date(m // 12, m % 12 + 1, 1), "yMMM"): months[m]
            for m in span[-_MOST_MONTHS:]
        }
        yield _Bars(S_("Games by month"), labelled)


def _distribution(
    task: str, conditions: tuple[tuple[str, int | str], ...], scores: Counter[int]
) -> _Bars:
    mean = sum(value * games for value, games in scores.items()) / scores.total()
    settings = ", ".join(
        f"{name}={value}" for name, value in conditions if _USUAL.get(name) != value
    )
    note = S_(
        "Games: {count}. {score}, mean: {mean}.",
        count=whole(scores.total()),
        score=score_name(task),
        mean=decimal(mean),
    )
    return _score_bars(task_title(task), scores, f"{note} {settings}")


def _score_bars(title: str, scores: Counter[int], note: str) -> _Bars:
    return _Bars(
        title, {str(score): scores[score] for score in range(min(scores), max(scores) + 1)}, note
    )


def _lines(task: str, curves: PositionCurves) -> list[tuple[str, list[float]]]:
    return [
        (
            S_(
                "Length {length} (lists: {count})", length=length, count=whole(curves.lists[length])
            ),
            curves.shares(length),
        )
        for length in curves.commonest(_MOST_CURVES)
    ]
