"""The tasks on offer. A new task is one more line here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kiosk.play.visit import Visit
from kiosk.screens.base import Screen
from kiosk.screens.visitor.digit_span.intro import Intro
from kiosk.words import _


@dataclass(frozen=True)
class Task:
    blurb: Callable[[], str]
    minutes: int
    intro: Callable[[Visit], Screen]


TASKS = {
    "digit-span": Task(lambda: _("Type them back in order"), 2, partial(Intro, backward=False)),
    "digit-span-backward": Task(
        lambda: _("Type them in reverse"), 2, partial(Intro, backward=True)
    ),
}
