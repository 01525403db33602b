"""How a game of digit span went."""

from collections.abc import Callable

from hardware.keypads.keys import Key
from kiosk.common.words import _, decimal, ngettext
from kiosk.games.digit_span.details import Details
from kiosk.screens.base import Action, Screen
from kiosk.screens.visitor import result, tips
from kiosk.screens.visitor.play import Play
from kiosk.tasks.digit_span import DigitSpan
from kiosk.tasks.game import Ending
from kiosk.ui.charts import tries_chart
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect

_FEWEST_FOR_A_CROWD = 2


class DigitSpanResult(result.Result):
    zero = "-"

    def __init__(self, play: Play, game: DigitSpan, again: Callable[[], Screen]) -> None:
        super().__init__(play, again)
        self._game = game

    def own_actions(self) -> list[Action]:
        return [Action(Key.ONE, _("Details"), Details(self, self._game, self.summary).ledger)]

    def remarks(self) -> list[str]:
        game, lines = self._game, []
        if self.summary.ending is Ending.MISSES:
            lines.append(
                ngettext(
                    "Ended by {count} miss at {length}",
                    "Ended by {count} misses at {length}",
                    game.misses,
                    length=game.length,
                )
            )
        if (mean := self.summary.details.get("mean_span")) is not None:
            lines.append(_("Mean span: {span}", span=decimal(mean, 2)))
        return [*lines, self._comparison()]

    def lesson(self) -> tuple[str, str]:
        if self._game.rules.backward:
            return tips.working_memory(), tips.rehearsal_tip()
        return tips.short_term_memory(), tips.chunking_tip()

    def draw_chart(self, page: Page, area: Rect) -> None:
        """Until there is a crowd to stand in, the visitor's own tries."""
        if sum(self.crowd.value.values()) >= _FEWEST_FOR_A_CROWD:
            super().draw_chart(page, area)
        else:
            tries_chart(page, area, self.summary.tallies, self.summary.span)

    def _comparison(self) -> str:
        own = self.summary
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
