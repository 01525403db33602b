"""How to play digit span."""

from dataclasses import replace

from kiosk.play.visit import Visit
from kiosk.screens.base import Screen
from kiosk.screens.visitor.digit_span.advanced import advanced
from kiosk.screens.visitor.digit_span.flow import DigitSpanPlay, visitors_rules
from kiosk.screens.visitor.intro import Intro
from kiosk.words import _


class DigitSpanIntro(Intro):
    speaks = True

    def words(self) -> tuple[str, str]:
        backward = self.task.endswith("backward")
        if self.visit.speech:
            headline = (
                _("Listen, then type them backwards")
                if backward
                else _("Listen, then type them back")
            )
        else:
            headline = watch_headline(backward)
        if self.visit.digit_span != self.services.settings.digit_span:
            return headline, _("Your own settings are in use.")
        return headline, _("Get it right and the list grows by one.")

    def start(self, visit: Visit) -> Screen:
        # The demo has three digits either way, since two hardly show what backwards means.
        is_demo = visit is not self.visit
        rules = visitors_rules(visit, self.task.endswith("backward"))
        return DigitSpanPlay(visit, replace(rules, start_length=3) if is_demo else rules).trial()

    @classmethod
    def minutes(cls, visit: Visit, task: str) -> int:
        return max(1, round(visitors_rules(visit, task.endswith("backward")).usual_seconds / 60))

    def advanced(self, back: Screen) -> Screen | None:
        return (
            advanced(back, self.task.endswith("backward"))
            if self.visit.digit_span.show_advanced
            else None
        )


def watch_headline(backward: bool) -> str:
    return _("Watch, then type them backwards") if backward else _("Watch, then type them back")
