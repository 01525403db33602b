"""The totals behind the report, gathered a session at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date

from kiosk.records.export._cover import Cover
from kiosk.records.export._visit_figures import VisitFigures
from kiosk.records.summary import Summary
from kiosk.tasks.game import Ending
from kiosk.tasks.tallies import PositionCurves


@dataclass
class Totals:
    endings: Counter[Ending] = field(default_factory=Counter)
    trials: int = 0
    voided_timing: int = 0
    worst_onset_error_ms: float | None = None

    def add(self, summary: Summary) -> None:
        self.endings[summary.ending] += 1
        self.trials += summary.timed_trials
        self.voided_timing += summary.voided_timing
        if summary.worst_onset_error_ms is not None:
            self.worst_onset_error_ms = max(
                summary.worst_onset_error_ms, self.worst_onset_error_ms or 0
            )

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def finished(self) -> int:
        return sum(games for ending, games in self.endings.items() if ending.is_finished)


class Figures:
    def __init__(self) -> None:
        self.all = Totals()
        self.by_task: defaultdict[str, Totals] = defaultdict(Totals)
        self.by_kiosk: defaultdict[str, Totals] = defaultdict(Totals)
        self.by_timing: defaultdict[tuple[str, int, str], Totals] = defaultdict(Totals)
        self.kiosk_names: dict[str, tuple[int, str]] = {}
        self.days: Counter[date] = Counter()
        self.hours: Counter[int] = Counter()
        self.untrusted = 0
        self._visits = VisitFigures()
        self._without_visit = 0  # Visitors' games from before visits were stored.
        self._cover = Cover()
        self.set_aside = ""  # What the kiosks could not mend or save, in words.
        self.voids: Counter[str] = Counter()
        self.scores: defaultdict[tuple[str, tuple[tuple[str, int | str], ...]], Counter[int]]
        self.scores = defaultdict(Counter)
        self.curves: defaultdict[str, PositionCurves] = defaultdict(PositionCurves)

    def add(self, summary: Summary) -> None:
        timing = summary.timing_grade or "", round(summary.refresh_hz or 0), summary.void_on or ""
        for totals in (self.all, self.by_task[summary.task], self.by_kiosk[summary.kiosk_id]):
            totals.add(summary)
        if summary.timing_grade:
            self.by_timing[timing].add(summary)
        latest = summary.sequence, summary.kiosk
        self.kiosk_names[summary.kiosk_id] = max(
            latest, self.kiosk_names.get(summary.kiosk_id, latest)
        )
        if summary.clock_trusted:
            started = summary.started_local
            self.days[started.date()] += 1
            self.hours[started.hour] += 1
        else:
            self.untrusted += 1
        self.voids.update(summary.voids)
        if summary.rank_score is not None:
            self.scores[summary.task, tuple(sorted(summary.conditions.items()))][
                summary.rank_score
            ] += 1
        self._without_visit += not (summary.visit_id or summary.class_code)
        is_first = summary.attempt in (None, 1)
        if summary.tallies and is_first and not summary.seeded and not summary.class_code:
            self.curves[summary.task].add(summary.tallies)
