"""Learn more: chunking, the middle of a list, and what scientists have found."""

from hardware.keypads.keys import Key
from kiosk.catalog.defaults import REFERENCE_TASK
from kiosk.common.words import _, whole
from kiosk.records import queries
from kiosk.records.store import Store
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.query import Query
from kiosk.screens.visitor.chunking import ChunkingPlay
from kiosk.tasks.tallies import PositionCurves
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
        self._curves = Query(self.visit, _curves, PositionCurves())

    def actions(self) -> list[Action]:
        actions = [Action(Key.ENTER, _("Next page"), self._turn)]
        if self._page == 0 and not self.visit.speech and not self.visit.turn_is_over:
            actions.append(
                Action(Key.ONE, _("Try it yourself"), lambda: ChunkingPlay(self).trial())
            )
        return [*actions, Action(Key.BACK, _("Back"), lambda: self._result)]

    def tick(self, shown_for_ms: float) -> Destination:
        return self if self._curves.arrived() else None

    def spoken(self) -> str:
        return ". ".join(self._words())

    def draw(self, page: Page) -> None:
        header(page, _("Learn more"), f"{self._page + 1} / 3")
        heading, words = self._words()
        title, rest = page.body.rows(100 if page.portrait else 56, 0, gap=12)
        page.text(heading, title, 40, bold=True)
        if self._page == 2:
            for fact, row in zip(
                words.split("\n"), rest.inset(0, 4).grid(1, 4, gap=8), strict=False
            ):
                page.box(row)
                page.text(fact, row.inset(20, 6), 24)
            return
        text, picture = rest.rows(220, 0, gap=16) if page.portrait else rest.columns(340, 0, gap=28)
        page.text(words, text, 26, top=True)
        (self._draw_curve if self._page else _draw_chunks)(page, picture.inset(0, 4))

    def _words(self) -> tuple[str, str]:
        facts = [
            _("In 1956 George Miller said that we hold about seven things."),
            _("In 2001 Nelson Cowan found that it is nearer four chunks."),
            _("Most adults reach 5 to 8 digits forwards, and 4 to 6 backwards."),
            _(
                "A score moves by about one from day to day. Practice helps this game, not all "
                "memory."
            ),
        ]
        return [
            (
                _("Chunks make it easier"),
                _(
                    "Your mind holds only a few things at once. Join digits into groups, and "
                    "each group counts as one thing."
                ),
            ),
            (
                _("Why the middle is hardest"),
                _(
                    "You repeat the first digits most often, and the last ones are still fresh. "
                    "The middle gets neither kind of help."
                ),
            ),
            (_("What scientists found"), "\n".join(facts)),
        ][self._page]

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
        self._page = (self._page + 1) % 3
        return self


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
