"""A game of digit span, from trial to trial."""

from hardware.keypads.keys import Key
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Screen
from kiosk.screens.visitor.digit_span.result import Result
from kiosk.screens.visitor.marks import marked_answer
from kiosk.screens.visitor.play import InPlay, Play
from kiosk.screens.visitor.recall import Recall, digit_count
from kiosk.tasks.alignment import Operation, align
from kiosk.tasks.digit_span import DigitSpan, Rules, Trial
from kiosk.tasks.game import TrialResult
from kiosk.ui.page import Page
from kiosk.ui.widgets import header
from kiosk.words import _


def task_name(backward: bool) -> str:
    return "digit-span-backward" if backward else "digit-span"


class DigitSpanPlay(Play):
    def __init__(self, visit: Visit, backward: bool) -> None:
        chosen = visit.digit_span
        rules = Rules(backward, chosen.rate_ms, chosen.start_length, chosen.misses_allowed)
        self.game = DigitSpan(rules, visit.services.new_seed())
        self._backward = backward
        super().__init__(visit, task_name(backward), self.game)

    def trial(self) -> Screen:
        phases = self.game.begin()
        return self.present(phases, Recall(self, self._prompt, self.game.length, self._answer))

    def result(self) -> Screen:
        return Result(self, self.game, lambda: DigitSpanPlay(self.visit, self._backward).trial())

    def _prompt(self) -> str:
        if self._backward:
            return _("Type the digits backwards, the last one first")
        return _("Type the digits in the order you saw them")

    def _answer(self, digits: str) -> Screen:
        trial = self.game.answer(digits)
        self.session.answered(trial.result, trial.length)
        return _Feedback(self, self.game, trial)


class _Feedback(InPlay):
    name = "feedback"

    def __init__(self, play: Play, game: DigitSpan, trial: Trial) -> None:
        super().__init__(play)
        self._game = game
        self._trial = trial
        self._alignment = align(trial.expected, trial.answer or "")

    def actions(self) -> list[Action]:
        if self._game.ending:
            return [Action(Key.ENTER, _("See your result"), self.play.result)]
        if self._trial.result is TrialResult.CORRECT:
            label = _("Try {count} digits", count=self._game.length)
        else:
            label = _("Try {count} again", count=self._game.length)
        return [Action(Key.ENTER, label, self.play.trial), *self.stop_actions()]

    def draw(self, page: Page) -> None:
        header(page, self.play.title, digit_count(self._trial.length))
        title, marks = page.body.rows(130 if page.portrait else 64, 0, gap=6)
        colour = page.theme.ink if self._alignment.cost else page.theme.right
        page.text(self._headline(), title, 38, colour, bold=True, align="centre")
        label = _("Reversed") if self._game.rules.backward else _("Shown")
        marked_answer(page, marks, self._alignment.steps, label)

    def _headline(self) -> str:
        trial, errors = self._trial, self._alignment.errors
        if not errors:
            if trial.length % 2:
                return _("Yes! You held {count} digits", count=trial.length)
            return _("Spot on! That was {count} digits", count=trial.length)
        if trial.answer == trial.shown:
            return _("Right digits! Now try them backwards")
        if len(errors) > 1 or trial.length < 3:
            return _("Not this time")
        return {
            Operation.TRANSPOSITION: _("Close! Two digits swapped places"),
            Operation.SUBSTITUTION: _("Close! Just one digit was wrong"),
            Operation.OMISSION: _("Close! Just one digit was missing"),
        }[errors[0].operation]
