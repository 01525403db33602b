"""How the kiosk is doing, and how much it is used."""

import sqlite3
from collections.abc import Iterator, Sequence

from hardware.keypads.keys import Key
from kiosk import checks
from kiosk.checks import Finding, Level
from kiosk.play.services import Services
from kiosk.records import queries
from kiosk.records.store import Store
from kiosk.records.summary import Summary
from kiosk.screens.base import Action, Screen
from kiosk.screens.paged import Paged
from kiosk.screens.staff.common import chore, query
from kiosk.screens.summaries import summary_table
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.symbols import mark
from kiosk.ui.table import Row, table

_HIGH_VOID_RATE = 0.05


def health(parent: Screen) -> Screen:
    def examine() -> list[Finding]:
        return sorted(_findings(parent.services), key=lambda found: -list(Level).index(found.level))

    return chore(parent, "Checking", examine, lambda found: _Health(parent.visit, parent, found))


def _findings(services: Services) -> Iterator[Finding]:
    caretaker = services.caretaker
    yield from (notice for key, notice in caretaker.notices.items() if key != "disk")
    if services.records.fault:
        mend = "Export now: that rescues the results held in memory."
        yield Finding("Records", Level.FAIL, services.records.fault, mend)
    if services.timing.calibration:
        yield checks.check_grade(services.timing.calibration)
    else:
        yield Finding(
            "Timing", Level.WARN, "A game ended on voids.", "The next one measures afresh."
        )
    if services.timing.fell_back:
        detail = "Too many voids: only late digits void until the next restart."
        yield Finding("Timing", Level.WARN, detail, "Check the power supply and the cooling.")
    yield from checks.check_keypads(services.keypads.pads)
    yield checks.check_disk(caretaker.places.data)
    yield checks.check_clock(services.clock.now(), caretaker.time_source())
    yield checks.check_power()
    try:
        standing = services.records.ask(queries.standing).result()
    except sqlite3.Error as error:
        yield Finding("Records", Level.FAIL, f"They cannot be read: {error}.", "Restart the kiosk.")
        return
    if standing.recovered:
        yield Finding("Records", Level.WARN, standing.recovered, "Export, and think of a new card.")
    rate = standing.void_rate
    detail = (
        "No trials yet." if rate is None else f"{rate:.1%} of recent trials were voided by timing."
    )
    if rate is not None and rate > _HIGH_VOID_RATE:
        yield Finding("Voids", Level.WARN, detail, "Check the power supply and the cooling.")
    else:
        yield Finding("Voids", Level.OK, detail)
    last = f"Last on {standing.last_export}" if standing.last_export else "None yet"
    yield Finding("Export", Level.OK, f"{last}. Games not exported: {standing.unexported:,}.")


class _Health(Paged[Finding]):
    name = "health"
    for_staff = True

    def title(self) -> str:
        return "Health"

    def draw_entries(self, page: Page, area: Rect, entries: Sequence[Finding]) -> None:
        theme = page.theme
        signs: dict[Level, str] = {Level.OK: "tick", Level.WARN: "alert", Level.FAIL: "cross"}
        colours = {Level.OK: theme.right, Level.WARN: theme.accent, Level.FAIL: theme.wrong}
        rows = area._replace(h=area.h + 28).grid(1, self.per_page, gap=4)
        for finding, row in zip(entries, rows, strict=False):
            page.box(row, radius=8)
            sign, name, words = row.inset(12, 2).columns(24, 92, 0, gap=10)
            mark(page, signs[finding.level], sign.centre, 18, colours[finding.level])
            page.text(finding.area, name, 20, bold=True)
            page.text(f"{finding.detail} {finding.mend}".strip(), words, 19)


def use(parent: Screen) -> Screen:
    today = parent.services.today

    def ask(store: Store) -> Screen:
        periods = (
            {"Today": 1, "Last 7 days": 7, "Last 30 days": 30} if today else {"Since switch-on": 1}
        )
        counts = [(label, queries.use(store, today, days)) for label, days in periods.items()]
        return _Use(parent, counts, queries.latest(store))

    return query(parent, ask, lambda screen: screen)


class _Use(Paged[tuple[str, queries.Use]]):
    name = "use"
    for_staff = True

    def __init__(
        self, parent: Screen, counts: list[tuple[str, queries.Use]], latest: list[Summary]
    ) -> None:
        super().__init__(parent.visit, parent, counts)
        self._latest = latest

    def title(self) -> str:
        return "Use"

    def note(self) -> str:
        return "" if self.services.today else "The clock is not set, so days cannot be counted."

    def other_actions(self) -> list[Action]:
        return [Action(Key.ONE, "Last 20 games", lambda: _Latest(self.visit, self, self._latest))]

    def draw_entries(
        self, page: Page, area: Rect, entries: Sequence[tuple[str, queries.Use]]
    ) -> None:
        rows = [
            Row([label, *(f"{n:,}" for n in (counts.games, counts.finished, counts.abandoned))])
            for label, counts in entries
        ]
        table(
            page,
            area,
            ["", "Games", "Finished", "Walked away"],
            rows,
            5,
            ["left", "right", "right", "right"],
        )


class _Latest(Paged[Summary]):
    name = "latest"
    for_staff = True

    def title(self) -> str:
        return "Last 20 games"

    def note(self) -> str:
        return "Spans compare only where the game and its settings match."

    def draw_entries(self, page: Page, area: Rect, entries: Sequence[Summary]) -> None:
        summary_table(page, area, entries, self.per_page, own=None)
