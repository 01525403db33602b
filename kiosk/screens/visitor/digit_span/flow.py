"""A game of digit span, from trial to trial."""

from kiosk.play.visit import Visit
from kiosk.screens.base import Screen
from kiosk.screens.visitor.digit_span.result import DigitSpanResult
from kiosk.screens.visitor.feedback import Feedback, next_length_label
from kiosk.screens.visitor.play import ALONE, Part, Play
from kiosk.screens.visitor.recall import Recall, digits_prompt
from kiosk.tasks.digit_span import DigitSpan, Rules

_FASTEST_SPOKEN_MS = 800  # Any faster, and one word would cut off another.


def visitors_rules(visit: Visit, backward: bool) -> Rules:
    chosen = visit.digit_span
    rate_ms = max(chosen.rate_ms, _FASTEST_SPOKEN_MS) if visit.speech else chosen.rate_ms
    return Rules(
        backward,
        rate_ms,
        chosen.start_length,
        chosen.misses_allowed,
        chosen.procedure,
        spoken=visit.speech,
    )


class DigitSpanPlay(Play):
    def __init__(self, visit: Visit, rules: Rules, part: Part = ALONE) -> None:
        self.game = DigitSpan(rules, visit.services.new_seed())
        super().__init__(visit, rules.task, self.game, part)

    def trial(self) -> Screen:
        phases = self.game.begin()
        presentation = self.present(
            phases, Recall(self, digits_prompt(self.game.rules.backward), self._answer)
        )
        presentation.by_ear = self.game.rules.spoken
        return presentation

    def result(self) -> Screen:
        return DigitSpanResult(
            self, self.game, lambda: DigitSpanPlay(self.visit, self.game.rules).trial()
        )

    def _answer(self, digits: str) -> Screen:
        trial = self.session.answered(self.game.answer(digits))
        return Feedback(self, trial, next_length_label(trial, self.game.length))
