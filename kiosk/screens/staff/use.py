"""How much the kiosk is used, and its latest games."""

from collections.abc import Sequence

from hardware.keypads.keys import Key
from kiosk.records import queries
from kiosk.records.store import Store
from kiosk.records.summary import Summary
from kiosk.screens.base import Action, Screen
from kiosk.screens.paged import Paged
from kiosk.screens.staff.common import query
from kiosk.screens.summaries import summary_table
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.table import Row, table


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
