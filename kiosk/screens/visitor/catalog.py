"""The tasks on offer. A new task is one more line here."""

from kiosk.play.visit import Visit
from kiosk.screens.visitor.arcade.intro import ArcadeIntro
from kiosk.screens.visitor.digit_span.intro import DigitSpanIntro
from kiosk.screens.visitor.intro import Intro
from kiosk.screens.visitor.number_memory import NumberMemoryIntro
from kiosk.screens.visitor.operation_span import OperationSpanIntro
from kiosk.screens.visitor.profile.calculator import CalculatorIntro
from kiosk.screens.visitor.profile.flow import ProfileIntro
from kiosk.screens.visitor.symbol_speed import SymbolSpeedIntro

INTROS: dict[str, type[Intro]] = {
    "digit-span": DigitSpanIntro,
    "digit-span-backward": DigitSpanIntro,
    "number-memory": NumberMemoryIntro,
    "operation-span": OperationSpanIntro,
    "arcade-digits": ArcadeIntro,
    "arcade-reverse": ArcadeIntro,
    "arcade-pointers": ArcadeIntro,
    "symbol-speed": SymbolSpeedIntro,
    "profile": ProfileIntro,
    "calculator": CalculatorIntro,
}
GROUPS = {"arcade": ("arcade-digits", "arcade-reverse", "arcade-pointers")}


def intro(visit: Visit, task: str) -> Intro:
    """For a group, that of its first task."""
    task = GROUPS.get(task, [task])[0]
    return INTROS[task](visit, task)


def minutes(visit: Visit, task: str) -> int:
    task = GROUPS.get(task, [task])[0]
    return INTROS[task].minutes(visit, task)
