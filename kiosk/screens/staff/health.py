"""How the kiosk is doing."""

import sqlite3
from collections.abc import Iterator, Sequence

from kiosk.common._version import full_version
from kiosk.play.services import Services
from kiosk.records import queries
from kiosk.screens.base import Screen
from kiosk.screens.paged import Paged
from kiosk.screens.staff.common import chore, staff_services
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.symbols import mark
from kiosk.upkeep import checks
from kiosk.upkeep.checks import Finding, Level

_HIGH_VOID_RATE = 0.05


def health(parent: Screen) -> Screen:
    def examine() -> tuple[list[Finding], str]:
        found = _findings(staff_services(parent))
        return sorted(found, key=lambda one: -list(Level).index(one.level)), full_version()

    return chore(parent, "Checking", examine, lambda answer: _Health(parent, *answer))


def _findings(services: Services) -> Iterator[Finding]:
    caretaker = services.caretaker
    yield from (notice for key, notice in caretaker.notices.items() if key != "disk")
    if services.records.fault:
        mend = "Export now: that rescues the results held in memory."
        yield Finding("Records", Level.FAIL, services.records.fault, mend)
    if services.records.refusal:
        mend = "Other games are not affected. Tell whoever maintains the kiosk."
        yield Finding("Records", Level.WARN, services.records.refusal, mend)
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
    if standing.set_aside:
        yield Finding("Records", Level.WARN, standing.set_aside, checks.SET_ASIDE_MEND)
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

    def __init__(self, parent: Screen, findings: Sequence[Finding], version: str) -> None:
        super().__init__(parent.visit, parent, findings)
        self._version = version

    def title(self) -> str:
        return f"Health: Span Kiosk {self._version}"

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
