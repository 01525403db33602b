"""Puts pictures on the display, and runs timed presentations frame by frame."""

import gc
import logging
from collections.abc import Callable, Generator
from functools import partial

from hardware.display import Display
from hardware.keypads.keys import PadStyle
from kiosk.play.services import Services
from kiosk.screens.presentation import Presentation
from kiosk.tasks.game import VoidReason
from kiosk.timing.calibration import calibrate
from kiosk.timing.flips import Calibration, Flip, Grade
from kiosk.timing.presenter import LEAD_IN_FRAMES, Report, presenter_for
from kiosk.ui.page import Pad, Page
from kiosk.ui.painter import Painter, Picture
from kiosk.ui.scene import Scene
from kiosk.ui.theme import DARK
from kiosk.words import _

_log = logging.getLogger(__name__)
_LONGEST_WAIT_FOR_DISK_MS = 2000

# Yields after each frame, and is sent whatever has happened since that would spoil a trial.
Frames = Generator[None, VoidReason | None, Report]


class Projector:
    def __init__(self, display: Display, services: Services) -> None:
        self._display = display
        self._services = services
        self._clock = services.clock
        self._painter = Painter(display)

    @property
    def pad(self) -> Pad:
        chosen = self._services.settings.keypad
        style = self._services.keypads.style if chosen.layout == "auto" else PadStyle(chosen.layout)
        return Pad(style, chosen.enter_label, chosen.back_label)

    def display_changed(self) -> None:
        self._painter = Painter(self._display)
        self._services.timing.calibration = None

    def scene(self, draw: Callable[[Page], None]) -> Scene:
        page = Page(self._painter.typeface, DARK, self.pad)
        draw(page)
        return page.scene

    def show(self, scene: Scene) -> None:
        self._flip(self._painter.prepare(scene))

    def calibration(self) -> Calibration:
        """The display's calibration. Measuring it, when that is due, takes about a second."""
        timing = self._services.timing
        if timing.calibration is None:
            picture = self._prepare(_draw_waiting)

            def flip(delay_ms: float) -> Flip:
                self._clock.sleep(delay_ms)
                return self._flip(picture)

            found = timing.calibration = calibrate(flip, self._display.reported_hz)
            why = f": {found.why}" if found.why else ""
            _log.info("Timing grade %s at %.2f Hz%s.", found.grade, found.refresh_hz, why)
            self._services.trace.note("calibration", grade=found.grade, refresh_hz=found.refresh_hz)
        return timing.calibration

    def present(self, screen: Presentation) -> Frames:
        """Every picture is ready before the first frame, and nothing else runs until the last."""
        services = self._services
        calibration = self.calibration()
        blank = self._prepare(screen.compose)
        pictures = [
            self._prepare(partial(screen.draw_phase, phase=phase)) for phase in screen.phases
        ]
        pictures.append(self._prepare(screen.then.compose))
        # A driver may put off work on a texture until its first use, so use each one unseen.
        for picture in pictures:
            self._painter.draw(picture)
        self._flip(blank)
        patience_ends = self._clock.ms() + _LONGEST_WAIT_FOR_DISK_MS
        while services.records.busy and self._clock.ms() < patience_ends:
            self._clock.sleep(calibration.period_ms)
            yield
        gc.disable()
        try:
            lead_in = []
            for _frame in range(LEAD_IN_FRAMES):
                yield
                if calibration.grade is Grade.CLOCK:  # Paced, so that each shows its true cost.
                    self._clock.sleep(calibration.period_ms)
                lead_in.append(self._flip(blank))
            presenter = presenter_for(screen.phases, calibration, services.timing.rule, lead_in)
            while not presenter.done:
                if mishap := (yield):
                    presenter.spoil(mishap)
                    break
                self._clock.sleep(presenter.due_ms - self._clock.ms())
                if presenter.must_flip:
                    flip = self._flip(pictures[presenter.picture])
                else:
                    flip = Flip(now := self._clock.ms(), now)
                if onset := presenter.observe(flip):
                    kind, text = onset.phase.kind, onset.phase.text
                    services.trace.note(
                        "onset", onset.shown_ms, kind=kind, text=text, frame=onset.frame
                    )
        finally:
            gc.enable()
        return presenter.report

    def _prepare(self, draw: Callable[[Page], None]) -> Picture:
        return self._painter.prepare(self.scene(draw))

    def _flip(self, picture: Picture) -> Flip:
        began = self._clock.ms()
        self._painter.draw(picture)
        self._display.present()
        vblank = self._display.vblank()
        return Flip(began, self._clock.ms(), vblank)


def _draw_waiting(page: Page) -> None:
    page.text(_("One moment"), page.whole.inset(40), 30, page.theme.dim, align="centre")
