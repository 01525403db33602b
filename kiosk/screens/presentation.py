"""Timed screens. The projector runs a presentation; this says what it shows and what follows."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence

from hardware.keypads.keys import Key
from kiosk.play.session import Session
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Destination, Screen
from kiosk.tasks.game import Phase, PhaseKind, VoidReason
from kiosk.timing.flips import VoidRule
from kiosk.timing.presenter import Report
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect

_DIGITS_A_LINE = 14


class Timed(Screen):
    """A screen that a lost window or a gap between frames spoils. Its time is never idle."""

    @abstractmethod
    def spoil(self, reason: VoidReason) -> Screen: ...

    def idle(self, for_ms: float) -> Destination:
        return None


class Presentation(Screen):
    """If `then` is a screen, the frame that ends the last phase shows it. Otherwise that frame is
    blank, and `then` is called for the next presentation of the same trial.
    """

    name = "present"
    rule: VoidRule | None = None  # None: the kiosk's.
    mid_trial = False  # Then a gap in its lead-in spoils it too.
    by_ear = False

    def __init__(
        self,
        visit: Visit,
        session: Session,
        phases: Sequence[Phase],
        then: Screen | Callable[[], Screen],
        if_void: Callable[[], Screen],
        if_stopped: Callable[[], Destination],
    ) -> None:
        super().__init__(visit)
        self.phases = phases
        self.then = then
        self._session = session
        self._if_void = if_void
        self._if_stopped = if_stopped

    def actions(self) -> list[Action]:
        # None of the twelve keys does anything, so a keypad cannot spoil a trial.
        return [Action(Key.STOP, "", self._if_stopped)]

    def draw(self, page: Page) -> None:
        """A still picture of it: the first thing to remember."""
        phase = next(phase for phase in self.phases if phase.kind is not PhaseKind.FIXATION)
        self.draw_phase(page, phase)
        if phase.time_bar:
            bar = time_bar_area(page)
            page.box(bar.centred(bar.w * 0.6, bar.h), page.theme.accent, radius=0)

    def compose(self, page: Page) -> None:
        self.draw(page)

    def draw_phase(self, page: Page, phase: Phase) -> None:
        draw_phase(page, self.phases[0] if self.by_ear else phase)

    def draw_closing(self, page: Page) -> None:
        if isinstance(self.then, Screen):
            self.then.compose(page)

    def finish(self, report: Report) -> Screen:
        self._session.presented(report)
        if report.void:
            return self._if_void()
        return self.then if isinstance(self.then, Screen) else self.then()


def draw_phase(page: Page, phase: Phase) -> None:
    """The stimulus alone, and the track of its time bar if it has one."""
    if phase.kind is PhaseKind.FIXATION:
        for arm in ((64, 7), (7, 64)):
            page.box(page.whole.centred(*arm), page.theme.ink, radius=0)
    elif phase.text:
        text, size = phase.text, 280 if len(phase.text) == 1 else 150
        if text.isdigit():
            most = _DIGITS_A_LINE - 4 * page.portrait
            each = math.ceil(len(text) / math.ceil(len(text) / most))
            text = "\n".join(text[start : start + each] for start in range(0, len(text), each))
        area = page.whole.centred(page.body.w, 280 if phase.time_bar else 360)
        page.text(text.replace(" ", "\xa0"), area, size, bold=True, align="centre")
    if phase.time_bar:
        page.box(time_bar_area(page), radius=0)


def time_bar_area(page: Page) -> Rect:
    return page.whole.centred(page.body.w * 0.7, 12).moved(0, 165)
