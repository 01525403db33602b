"""The memory profile: an age band, two spans and, for those who want it, symbol speed."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.catalog.names import task_blurb
from kiosk.games.digit_span.flow import DigitSpanPlay
from kiosk.games.digit_span.spec import visitors_rules
from kiosk.games.profile.arithmetic import Arithmetic, shows_index, strategy_tip
from kiosk.games.profile.calculator import calculator
from kiosk.games.symbol_speed.screens import SymbolSpeedPlay
from kiosk.i18n.text import _
from kiosk.screens.visitor import (
    Action,
    Intro,
    Key,
    Notice,
    Part,
    Play,
    Result,
    Screen,
    Session,
    Shot,
    Tags,
    Visit,
    ask_age,
    counted_and_likened,
    shots,
    watch_headline,
)
from kiosk.screens.visitor.drawing import Page, Rect
from kiosk.tasks.digit_span import DigitSpan
from kiosk.tasks.game import Ending
from kiosk.tasks.profile import Profile


class ProfileIntro(Intro):
    def words(self) -> tuple[str, str]:
        return task_blurb(self.task), _("Digits forwards, digits backwards, and speed if you like.")

    def own_actions(self) -> list[Action]:
        known = Action(Key.ONE, _("I know my scores already"), lambda: calculator(self))
        return [known] if shows_index(self.visit) else []

    def start(self, visit: Visit) -> Screen:
        if visit.answers.was_asked_age:
            return _ProfilePlay(visit, visit.answers.age_band).trial()
        return ask_age(self, lambda band: _ProfilePlay(visit, band).trial())

    def perform(self, visit: Visit) -> Iterator[Shot]:
        return shots(DigitSpanPlay(visit, visitors_rules(visit, backward=False)).trial())


class _ProfilePlay(Play):
    def __init__(self, visit: Visit, band: str | None) -> None:
        conditions = DigitSpan(visitors_rules(visit, backward=False), 0).conditions
        self.game = Profile(band, conditions, with_index=shows_index(visit))
        super().__init__(visit, "profile", self.game, Part(tags=Tags(age_band=band)))

    def trial(self) -> Screen:
        return self._span(backward=False)

    def result(self) -> Screen:
        return _Result(self)

    def _span(self, backward: bool) -> Screen:
        def start() -> Screen:
            part = replace(self.part, after=self._took)
            return DigitSpanPlay(self.visit, visitors_rules(self.visit, backward), part).trial()

        actions = [Action(Key.ENTER, _("Start"), start)]
        screen = self._announce(1 + backward, watch_headline(backward), actions)
        actions += self.stop_actions(screen)
        return screen

    def _speed(self) -> Screen:
        def start() -> Screen:
            return SymbolSpeedPlay(self.visit, replace(self.part, after=self._took)).trial()

        actions = [
            Action(Key.ENTER, _("Start"), start),
            Action(Key.BACK, _("Skip"), self._complete),
        ]
        return self._announce(3, _("Press each symbol's number, fast"), actions)

    def _announce(self, number: int, detail: str, actions: list[Action]) -> Screen:
        title = _("Part {number} of {count}", number=number, count=3)
        return Notice(self.visit, "part", title, detail, actions, heading=self.title)

    def _took(self, part: Session) -> Screen:
        """A span that was cut short is no measurement, and ends the profile the same way."""
        score, measures = part.game.score, self.game.measures
        if part.task == "symbol-speed":
            measures.speed = score.points
            return self._complete()
        if part.ending and not part.ending.is_finished:
            self.session.end(part.ending)
            return self.result()
        if part.task == "digit-span":
            measures.forward = score.span
        else:
            measures.backward = score.span
        self.session.save()
        return self._span(backward=True) if part.task == "digit-span" else self._speed()

    def _complete(self) -> Screen:
        self.game.ending = Ending.COMPLETED
        self.session.save()
        return self.result()


class _Result(Result):
    """What was measured. The index is a key away, with its arithmetic."""

    def __init__(self, play: _ProfilePlay) -> None:
        self._measures = play.game.measures
        super().__init__(play, lambda: _ProfilePlay(play.visit, self._measures.age_band).trial())

    def own_actions(self) -> list[Action]:
        if self._measures.composite is None or not shows_index(self.visit):
            return []
        return [Action(Key.ONE, _("The arithmetic"), lambda: Arithmetic(self, self._measures))]

    def figure(self) -> tuple[str, str, str]:
        return _("Result"), "", ""

    def draw_figure(self, page: Page, area: Rect, score: str, unit: str) -> None:
        measures = self._measures
        values = {
            _("Forward"): measures.forward,
            _("Backward"): measures.backward,
            _("Speed"): measures.speed,
        }
        for (label, value), cell in zip(
            values.items(), area.inset(0, 8).grid(3, 1, gap=8), strict=True
        ):
            page.box(cell)
            number, name = cell.inset(8, 10).rows(0, 26)
            page.text(
                "-" if value is None else str(value),
                number,
                72,
                page.theme.accent,
                bold=True,
                align="centre",
            )
            page.text(label, name, 20, align="centre")

    def standing(self) -> str:
        return super().standing() if self._measures.age_band else ""

    def likeness(self) -> str:
        held = max(self._measures.forward or 0, self._measures.backward or 0)
        return counted_and_likened(held)

    def lacks_a_span(self) -> bool:
        return self._measures.forward is None and self.summary.ending.is_finished

    def lesson(self) -> tuple[str, str]:
        what = _("This measures how much you can hold in mind, and how well you can work on it.")
        return what, strategy_tip(self._measures)
