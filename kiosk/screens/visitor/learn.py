"""Learn more: the museum's own pages, then the built-in ones, and last its credit."""

from hardware.keypads.keys import Key
from kiosk.catalog.defaults import REFERENCE_TASK
from kiosk.common.words import _, whole
from kiosk.exhibit._learning import CHUNKS, CURVE, built_in_sheets
from kiosk.records import queries
from kiosk.records.store import Store
from kiosk.screens._sentences import sentences
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.query import Query
from kiosk.screens.visitor._branding import draw_own_sheet
from kiosk.screens.visitor.chunking import ChunkingPlay
from kiosk.tasks.tallies import PositionCurves
from kiosk.ui._sheets import draw_sheet, paginate
from kiosk.ui.charts import line_chart
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import header

_GAMES_READ = 300
_FEWEST_LISTS = 10


class Learn(Screen):
    name = "learn"

    def __init__(self, result: Screen) -> None:
        super().__init__(result.visit)
        self._result = result
        self._page = 0
        own, credits = (
            [
                sheet
                for one in self.services.exhibit.pages(place, self.visit.language)
                for sheet in one.sheets
            ]
            for place in ("learn", "credit")
        )
        built_in = [sheet for long in built_in_sheets() for sheet in paginate(long)]
        self._sheets = [*own, *built_in, *credits]
        if self.visit.larger_text:
            self._sheets = [
                part for one in self._sheets for part in paginate(one, larger_text=True)
            ]
        self._curves = Query(self.visit, _curves, PositionCurves())
        self._note_page()

    def actions(self) -> list[Action]:
        actions = [Action(Key.ENTER, _("Next page"), self._turn)]
        may_try = not (self.visit.speech or self.visit.turn_is_over)
        if self._sheets[self._page].picture == CHUNKS and may_try:
            actions.append(
                Action(Key.ONE, _("Try it yourself"), lambda: ChunkingPlay(self).trial())
            )
        return [*actions, Action(Key.BACK, _("Back"), lambda: self._result)]

    def tick(self, shown_for_ms: float) -> Destination:
        return self if self._curves.arrived() else None

    def spoken(self) -> str:
        sheet = self._sheets[self._page]
        return sentences(*sheet.words, sheet.description)

    def draw(self, page: Page) -> None:
        sheet = self._sheets[self._page]
        header(page, _("Learn more"), f"{self._page + 1} / {len(self._sheets)}")
        if drawing := {CHUNKS: _draw_chunks, CURVE: self._draw_curve}.get(sheet.picture):
            draw_sheet(page, page.body, sheet, lambda page, area: drawing(page, area.inset(0, 4)))
        else:
            draw_own_sheet(page, page.body, self.services, sheet)

    def _draw_curve(self, page: Page, area: Rect) -> None:
        curves = self._curves.value
        for length in curves.commonest(1, shortest=6):
            if curves.lists[length] >= _FEWEST_LISTS and length >= 5:
                label = _("Right, in {lists} lists played here", lists=whole(curves.lists[length]))
                shares = dict(enumerate(curves.shares(length), start=1))
                line_chart(
                    page, area, [(label, shares)], list(shares), _("Place in the list"), zoom=True
                )
                return
        page.box(area)
        words = _("When more people have played, their curve will be drawn here.")
        page.text(words, area.inset(30), 24, page.theme.dim, align="centre")

    def _turn(self) -> Screen:
        self._page = (self._page + 1) % len(self._sheets)
        self._note_page()
        return self

    def _note_page(self) -> None:
        if log := self.visit._log:
            log.pages.add(self._sheets[self._page])


def _curves(store: Store) -> PositionCurves:
    curves = PositionCurves()
    for game in queries.newest_ranked(store, REFERENCE_TASK, _GAMES_READ):
        curves.add(game.tallies)
    return curves


def _draw_chunks(page: Page, area: Rect) -> None:
    examples = (
        ("472915836", _("Nine things"), page.theme.ink),
        ("472\xa0915\xa0836", _("Three things"), page.theme.accent),
    )
    for (number, label, colour), card in zip(examples, area.grid(1, 2, gap=12), strict=True):
        page.box(card)
        figure, caption = card.inset(20, 14).rows(0, 32)
        page.text(number, figure, 66, colour, bold=True, align="centre")
        page.text(label, caption, 22, page.theme.dim, align="centre")
