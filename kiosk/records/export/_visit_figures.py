"""The report's totals of visits and uptime, gathered a row at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from itertools import accumulate

from kiosk.records._attendance import Period, Stay, Stretch


@dataclass
class Attendance:
    """Of one kiosk, or of all."""

    stays_s: Counter[float] = field(default_factory=Counter)
    up_s: float = 0
    days_up: set[date] = field(default_factory=set)

    @property
    def visits(self) -> int:
        return self.stays_s.total()

    @property
    def median_stay_s(self) -> float:
        lengths = sorted(self.stays_s)
        so_far = list(zip(lengths, accumulate(map(self.stays_s.__getitem__, lengths)), strict=True))
        middles = (self.visits + 1) // 2, self.visits // 2 + 1
        return sum(next((s for s, count in so_far if count >= at), 0) for at in middles) / 2


class VisitFigures:
    def __init__(self) -> None:
        self.all = Attendance()
        self.by_kiosk = defaultdict[str, Attendance](Attendance)
        self.kiosk_names: dict[str, tuple[str, str]] = {}  # When it was last seen, and its name.
        self.reached = Counter[str]()  # Visits that got as far as each step.
        self.languages = Counter[str]()
        self.options = Counter[str]()
        self.left_on = Counter[str]()  # Of the visits that finished no game.
        self.days = Counter[date]()
        self.hours = Counter[int]()
        self.untrusted = 0

    def add_visit(self, stay: Stay) -> None:
        for totals in self._totals_for(stay):
            totals.stays_s[stay.duration_s] += 1
        steps = {
            "began": stay.games,
            "answered": stay.answers,
            "finished": stay.games_finished,
            "read": stay.pages_read,
        }
        self.reached.update(step for step, count in steps.items() if count)
        self.languages[stay.language] += 1
        self.options.update(stay.options.split())
        if not stay.games_finished:
            self.left_on[stay.ended_on] += 1
        if stay.clock_trusted:
            self.days[stay.started_local.date()] += 1
            self.hours[stay.started_local.hour] += 1
        else:
            self.untrusted += 1

    def add_uptime(self, stretch: Stretch) -> None:
        for totals in self._totals_for(stretch):
            totals.up_s += stretch.duration_s
            if stretch.clock_trusted:
                totals.days_up.add(stretch.started_local.date())

    def _totals_for(self, row: Period) -> tuple[Attendance, Attendance]:
        seen = row.started_utc, row.kiosk
        self.kiosk_names[row.kiosk_id] = max(seen, self.kiosk_names.get(row.kiosk_id, seen))
        return self.all, self.by_kiosk[row.kiosk_id]
