"""A timed presentation. The projector runs it; this says what it shows and what follows."""

from collections.abc import Callable, Sequence

from hardware.keypads.keys import Key
from kiosk.play.session import Session
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Screen
from kiosk.tasks.game import Phase, PhaseKind
from kiosk.timing.presenter import Report
from kiosk.ui.page import Page


class Presentation(Screen):
    name = "present"

    def __init__(
        self,
        visit: Visit,
        session: Session,
        phases: Sequence[Phase],
        then: Screen,
        if_void: Callable[[], Screen],
        if_stopped: Callable[[], Screen],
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
        """The blank before the first phase."""

    def finish(self, report: Report) -> Screen:
        self._session.presented(report)
        return self._if_void() if report.void else self.then


def draw_phase(page: Page, phase: Phase) -> None:
    if phase.kind is PhaseKind.FIXATION:
        for size in ((64, 7), (7, 64)):
            page.box(page.whole.centred(*size), page.theme.ink, radius=0)
    elif phase.text:
        area = page.whole.centred(page.body.w, 360)
        page.text(phase.text, area, 280, bold=True, align="centre")
