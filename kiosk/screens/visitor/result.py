"""What every result has: a score, where it stands, what it measures and a tip."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from hardware.keypads.keys import Key
from kiosk.catalog.names import score_name
from kiosk.common.words import _, ngettext, percentage, whole
from kiosk.play.speaker import Cue
from kiosk.records import queries
from kiosk.records.store import Store
from kiosk.screens.base import Action, Destination, Go, Screen
from kiosk.screens.message import Message
from kiosk.screens.query import Query
from kiosk.screens.visitor.learn import Learn
from kiosk.screens.visitor.options import more_games
from kiosk.screens.visitor.play import Play
from kiosk.tasks.game import Ending
from kiosk.tasks.standing import percent_beaten
from kiosk.ui.charts import histogram
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import header


class Result(Screen):
    name = "result"
    cue = Cue.FINISH
    zero = "0"  # How the chart labels a rank of 0, which in some tasks stands for no span.

    def __init__(self, play: Play, again: Callable[[], Screen]) -> None:
        super().__init__(play.visit)
        assert play.session.summary, "a session is saved as it ends"
        self.summary = play.session.summary
        self._play = play
        self._again = again
        self.turn_is_over = self.visit.turn_is_over  # Fixed now, so that the keys stay as drawn.
        self.crowd = Query[Mapping[int, int]](self.visit, self._count_like_games, {})
        self.queries: list[Query[Any]] = [self.crowd]

    @abstractmethod
    def remarks(self) -> list[str]:
        """Short lines under the score."""

    @abstractmethod
    def lesson(self) -> tuple[str, str]:
        """What the task measures, and a tip."""

    def figure(self) -> tuple[str, str, str]:
        """The score's title, the score and its unit. An empty score has only the unit's words."""
        span = self.summary.span
        title = _("Your span") if self.summary.ending.is_finished else _("Your span so far")
        if span is None:
            return title, "", _("No span yet")
        return title, str(span), ngettext("digit", "digits", span)

    def own_actions(self) -> list[Action]:
        return []

    def covering(self) -> list[int]:
        """Scores that the chart shows even if nobody got them."""
        return []

    def standing(self) -> str:
        own, counts = self.summary.rank_score, self.crowd.value
        percent = None if own is None else percent_beaten(counts, own)
        if percent is None:
            return ""
        games = whole(sum(counts.values()))
        return _(
            "Ahead of {percent} of {games} games here",
            percent=percentage(percent),
            games=games,
        )

    def draw_chart(self, page: Page, area: Rect) -> None:
        games = sum(self.crowd.value.values())
        title = ngettext("{count} game like yours here", "{count} games like yours here", games)
        histogram(
            page,
            area,
            self.crowd.value,
            self._play.session.game.score.rank,
            title,
            score_name(self.summary.task),
            self.covering(),
            self.zero,
        )

    def actions(self) -> list[Action]:
        own = [*self.own_actions(), Action(Key.TWO, _("Learn more"), lambda: Learn(self))]
        if self.turn_is_over:
            return [
                Action(Key.ENTER, _("Finish"), self._hand_over),
                *own,
                Action(Key.BACK, "", self._hand_over),
            ]
        return [
            Action(Key.ENTER, _("Play again"), self._again),
            *own,
            Action(Key.BACK, more_games(self.visit), lambda: Go.MENU),
        ]

    def tick(self, shown_for_ms: float) -> Destination:
        return self if sum(query.arrived() for query in self.queries) else None

    def spoken(self) -> str:
        return ". ".join([" ".join(self.figure()), *self._lines(), *self.lesson(), _not_medical()])

    def draw(self, page: Page) -> None:
        header(page, self._play.title, _not_medical())
        main, notes = page.body.rows(0, 120 if page.portrait else 54, gap=12)
        words, chart = main.rows(320, 0, gap=16) if page.portrait else main.columns(370, 0, gap=20)
        title, figure, lines = words.rows(42, 0, 116, gap=4)
        heading, score, unit = self.figure()
        page.text(heading, title, 34, bold=True)
        self.draw_figure(page, figure, score, unit)
        page.text("\n".join(self._lines()), lines, 23, top=True)
        if all(query.done for query in self.queries):
            self.draw_chart(page, chart)
        else:
            page.box(chart)
        page.text("\n".join(self.lesson()), notes, 20, page.theme.dim)

    def draw_figure(self, page: Page, area: Rect, score: str, unit: str) -> None:
        if not score:
            page.text(unit, area, 54, page.theme.accent, bold=True)
            return
        room = area.w - page.width_of(unit, 30, False) - 16
        number = page.text(score, area._replace(w=room), 170, page.theme.accent, bold=True)
        baseline = number.centre[1] + number.h * 0.267
        page.text(
            unit,
            Rect(number.right + 14, baseline - 32, area.w - number.w - 14, 44),
            30,
            page.theme.dim,
        )

    def _lines(self) -> list[str]:
        partial = {
            Ending.DISPLAY: _("Partial result: screen fault"),
            Ending.STOPPED: _("Partial result: you stopped"),
            Ending.CEILING: _("You reached the very top!"),
        }
        lines = [self.standing(), partial.get(self.summary.ending, ""), *self.remarks()]
        return [line for line in lines if line]

    def _count_like_games(self, store: Store) -> Mapping[int, int]:
        return queries.score_counts(store, self.summary.task, self.summary.conditions)

    def _hand_over(self) -> Screen:
        title, detail = (
            _("Thanks for playing!"),
            _("It is busy today. Please let the next person have a go."),
        )
        return Message(
            self.visit,
            "next_visitor",
            title,
            detail,
            [Action(Key.ENTER, _("Next visitor"), lambda: Go.ATTRACT)],
        )


def _not_medical() -> str:
    return _("A game, not a medical test")
