"""The screens of operation span."""

from collections.abc import Callable
from functools import partial

from hardware.keypads.keys import Key, KeyPress
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Screen, hints
from kiosk.screens.presentation import Presentation, draw_phase
from kiosk.screens.visitor import result, tips
from kiosk.screens.visitor.feedback import Feedback
from kiosk.screens.visitor.intro import Intro
from kiosk.screens.visitor.play import ALONE, Part, Play
from kiosk.screens.visitor.recall import Recall
from kiosk.tasks.game import Phase
from kiosk.tasks.operation_span import EXTRA_LETTERS, LEVELS, OperationSpan, Step
from kiosk.timing.flips import VoidRule
from kiosk.ui.page import Page
from kiosk.ui.widgets import footer, lettered_pad
from kiosk.words import _, percentage

_FAIR_SHARE_RIGHT = 0.85


class OperationSpanIntro(Intro):
    def words(self) -> tuple[str, str]:
        level = self.visit.level
        return (
            _("Check the sums, remember the letters"),
            _(
                "Level {level}: {count} letters. Press 1 to 8 to change it.",
                level=level,
                count=level + 2,
            ),
        )

    def own_actions(self) -> list[Action]:
        return [Action(Key(str(level)), "", partial(self._choose, level)) for level in LEVELS]

    def start(self, visit: Visit) -> Screen:
        return OperationSpanPlay(visit, visit.level).trial()

    @classmethod
    def minutes(cls, visit: Visit, task: str) -> int:
        return 1

    def _choose(self, level: int) -> Screen:
        self.visit.level = level
        return self


class OperationSpanPlay(Play):
    def __init__(self, visit: Visit, level: int, part: Part = ALONE) -> None:
        self.game = OperationSpan(level, visit.services.new_seed())
        super().__init__(visit, "operation-span", self.game, part)

    def trial(self) -> Screen:
        self.game.begin()
        return self._equation()

    def result(self) -> Screen:
        return _Result(self, self.game.level)

    def judged(self, step: Step, says_right: bool | None) -> Screen:
        """The letter follows whatever was said, or if nothing was."""
        self.game.judge(says_right)
        is_last = len(self.game.judgements) == len(self.game.steps)
        letter = self.present(
            step.letter, _LetterRecall(self, self._answer) if is_last else self._equation
        )
        letter.mid_trial = True
        return letter

    def _equation(self) -> Screen:
        return _Equation(self, self.game.steps[len(self.game.judgements)])

    def _answer(self, letters: str) -> Screen:
        trial = self.session.answered(self.game.answer(letters))
        headline = _(
            "{percent} of the letters", percent=percentage(self.game.score.score_percent or 0)
        )
        return Feedback(self, trial, "", headline)


class _Equation(Presentation):
    """Its deadline is counted in refreshes. A missed one does no harm, and only a gap voids it."""

    rule = VoidRule.LATE_CHANGE
    mid_trial = True

    def __init__(self, play: OperationSpanPlay, step: Step) -> None:
        self._judge = partial(play.judged, step)
        self._is_right = step.is_right
        super().__init__(
            play.visit,
            play.session,
            [step.equation],
            partial(self._judge, None),
            play.void,
            play.stop,
        )

    def actions(self) -> list[Action]:
        return [
            Action(Key.ONE, _("It is right"), partial(self._judge, True)),
            Action(Key.THREE, _("It is wrong"), partial(self._judge, False)),
            *super().actions(),
        ]

    def demo_keys(self) -> str:
        return "1" if self._is_right else "3"

    def draw_phase(self, page: Page, phase: Phase) -> None:
        draw_phase(page, phase)
        footer(page, hints(self.actions()))


class _LetterRecall(Recall):
    def __init__(self, play: OperationSpanPlay, submit: Callable[[str], Screen]) -> None:
        super().__init__(play, _("Type the letters in order"), submit, EXTRA_LETTERS)
        self._keys = play.game.keys

    def traced(self) -> dict[str, object]:
        return {"keys": self._keys}

    def character(self, press: KeyPress) -> str:
        return self._keys.get(press.key, press.letter)

    def demo_keys(self) -> str:
        digit_for = {letter: digit for digit, letter in self._keys.items()}
        return "".join(digit_for[letter] for letter in self.trial.expected) + "#"

    def draw(self, page: Page) -> None:
        self.play.header(page)
        body = page.body.inset(0, 4)
        words, pad = body.rows(0, 380, gap=16) if page.portrait else body.columns(0, 360, gap=32)
        prompt, tiles = words.rows(100, 0)
        page.text(self.prompt, prompt, 36, bold=True, align="centre")
        self.draw_entry(page, tiles.inset(0, 6))
        lettered_pad(page, pad, self._keys)


class _Result(result.Result):
    def __init__(self, play: Play, level: int) -> None:
        super().__init__(play, lambda: OperationSpanPlay(play.visit, level).trial())
        self._level = level

    def own_actions(self) -> list[Action]:
        can_rise = self._level + 1 in LEVELS and not self.turn_is_over
        return [Action(Key.ONE, _("Next level"), self._next_level)] * can_rise

    def figure(self) -> tuple[str, str, str]:
        title, percent = (
            _("Letters at level {level}", level=self._level),
            self.summary.score_percent,
        )
        return (title, "", _("No score")) if percent is None else (title, str(percent), "%")

    def remarks(self) -> list[str]:
        if not (details := self.summary.details):
            return []
        right, count = details["equations_correct"], details["equations"]
        lines = [
            _(
                "Sums: {right} of {count} right, {late} too late",
                right=right,
                count=count,
                late=details["timeouts"],
            )
        ]
        if right < _FAIR_SHARE_RIGHT * count:
            lines.append(
                _(
                    "With under {percent} of the sums right, the letter score says less.",
                    percent=percentage(85),
                )
            )
        return lines

    def covering(self) -> list[int]:
        return [0, 100]

    def lesson(self) -> tuple[str, str]:
        return tips.working_memory(), tips.rehearsal_tip()

    def _next_level(self) -> Screen:
        self.visit.level = self._level + 1
        return OperationSpanPlay(self.visit, self.visit.level).trial()
