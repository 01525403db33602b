"""How a game of digit span went."""

from collections.abc import Callable

from hardware.keypads.keys import Key
from kiosk.common.words import _, decimal
from kiosk.games.digit_span.details import Details
from kiosk.screens.base import Action, Screen
from kiosk.screens.visitor import result, tips
from kiosk.screens.visitor.play import Play
from kiosk.tasks.digit_span import DigitSpan


class DigitSpanResult(result.Result):
    zero = "-"
    _easier: Callable[[], Screen] | None = None

    def __init__(self, play: Play, game: DigitSpan, again: Callable[[], Screen]) -> None:
        super().__init__(play, again)
        self._game = game

    def own_actions(self) -> list[Action]:
        return [Action(Key.ONE, _("Details"), Details(self, self._game, self.summary).ledger)]

    def remarks(self) -> list[str]:
        mean = self.summary.details.get("mean_span")
        return [_("Mean span: {span}", span=decimal(mean, 2)) if mean else "", self._comparison()]

    def lesson(self) -> tuple[str, str]:
        if self._game.rules.backward:
            return tips.working_memory(), tips.rehearsal_tip()
        return tips.short_term_memory(), tips.chunking_tip()

    def _easier_go(self) -> tuple[str, Callable[[], Screen]] | None:
        return ("digit-span", self._easier) if self._easier else None

    def _comparison(self) -> str:
        own = self.summary
        earlier = [
            other.span
            for other in self.visit.summaries
            if other is not own and other.compares_with(own) and other.span
        ]
        if not earlier:
            return ""
        if own.span and own.span > max(earlier):
            return _("A new best, up from {span}!", span=max(earlier))
        return _("Your best this visit: {span}", span=max(earlier))
