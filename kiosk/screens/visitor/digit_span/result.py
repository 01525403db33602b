"""How a game of digit span went."""

from collections.abc import Callable

from hardware.keypads.keys import Key
from kiosk.screens.base import Action, Go, Screen
from kiosk.screens.visitor.digit_span.details import Details
from kiosk.screens.visitor.play import Play
from kiosk.tasks.digit_span import DigitSpan
from kiosk.tasks.game import Ending
from kiosk.ui.charts import tries_chart
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import header
from kiosk.words import _, ngettext


class Result(Screen):
    name = "result"

    def __init__(self, play: Play, game: DigitSpan, again: Callable[[], Screen]) -> None:
        super().__init__(play.visit)
        assert play.session.summary, "a session is saved as it ends"
        self._play = play
        self._game = game
        self._again = again
        self._summary = play.session.summary

    def actions(self) -> list[Action]:
        details = Details(self, self._game, self._summary)
        return [
            Action(Key.ENTER, _("Play again"), self._again),
            Action(Key.ONE, _("Details"), details.ledger),
            Action(Key.BACK, _("More games"), lambda: Go.MENU),
        ]

    def draw(self, page: Page) -> None:
        summary = self._summary
        header(page, self._play.title, _("A game, not a medical test"))
        main, notes = page.body.rows(0, 120 if page.portrait else 54, gap=12)
        words, chart = main.rows(300, 0, gap=16) if page.portrait else main.columns(340, 0, gap=20)
        self._draw_score(page, words)
        tries = [
            (tally.length, tally.exact, tally.trials - tally.exact) for tally in summary.tallies
        ]
        tries_chart(page, chart, tries, summary.span)
        if self._game.rules.backward:
            measures = _(
                "This measures working memory: holding things in mind while you reorder them."
            )
        else:
            measures = _(
                "This measures short-term memory: how much you can hold for a few seconds."
            )
        tip = _("Tip: say the digits to yourself in groups, like a phone number.")
        page.text(f"{measures}\n{tip}", notes, 20, page.theme.dim)

    def _draw_score(self, page: Page, area: Rect) -> None:
        theme, span = page.theme, self._summary.span
        title, figure, words = area.rows(44, 0, 90, gap=6)
        whole = self._summary.ending.is_finished
        page.text(_("Your span") if whole else _("Your span so far"), title, 34, bold=True)
        if span is None:
            page.text(_("No span yet"), figure, 54, theme.accent, bold=True)
        else:
            number = page.text(str(span), figure, 190, theme.accent, bold=True)
            unit = Rect(number.right + 14, figure.centre[1] + 30, figure.w - number.w - 14, 44)
            page.text(ngettext("digit", "digits", span), unit, 32, theme.dim)
        page.text(f"{self._ending()}\n{self._comparison()}", words, 23, top=True)

    def _ending(self) -> str:
        game = self._game
        if self._summary.ending is Ending.CEILING:
            return _("You reached the very top!")
        if self._summary.ending is Ending.MISSES:
            return ngettext(
                "Ended by {count} miss at {length}",
                "Ended by {count} misses at {length}",
                game.misses,
                length=game.length,
            )
        if self._summary.ending is Ending.DISPLAY:
            return _("Partial result: screen fault")
        return _("Partial result: you stopped")

    def _comparison(self) -> str:
        own = self._summary
        earlier = [
            other.span
            for other in self.visit.summaries
            if other is not own and other.compares_with(own) and other.span
        ]
        if not earlier:
            return _("{right} of {count} lists right", right=own.correct, count=own.counted)
        if own.span and own.span > max(earlier):
            return _("A new best, up from {span}!", span=max(earlier))
        return _("Your best this visit: {span}", span=max(earlier))
