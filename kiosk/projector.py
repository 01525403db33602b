"""Puts pictures on the display, and runs timed presentations frame by frame."""

import gc
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial

from hardware.clock import Clock
from hardware.display import Display
from kiosk.screens.presentation import draw_phase
from kiosk.tasks.game import Phase, VoidReason
from kiosk.timing.calibration import calibrate
from kiosk.timing.flips import Calibration, Flip, Grade, VoidRule
from kiosk.timing.presenter import LEAD_IN_FRAMES, Onset, Report, presenter_for
from kiosk.ui.page import Pad, Page
from kiosk.ui.painter import Painter, Picture
from kiosk.ui.scene import Scene
from kiosk.ui.theme import DARK
from kiosk.words import _

Draw = Callable[[Page], None]
# Yields after each frame, and is sent whatever has happened since that would spoil a trial.
Frames = Generator[Onset | None, VoidReason | None, Report]


@dataclass(frozen=True)
class Reel:
    """A presentation with every picture ready: the phases, then the one that closes them."""

    phases: Sequence[Phase]
    blank: Picture
    pictures: Sequence[Picture]


class Projector:
    def __init__(self, display: Display, clock: Clock) -> None:
        self.theme = DARK
        self.pad = Pad()
        self._display = display
        self._clock = clock
        self._painter = Painter(display)

    def display_changed(self) -> None:
        self._painter = Painter(self._display)

    def scene(self, draw: Draw) -> Scene:
        page = Page(self._painter.typeface, self.theme, self.pad)
        draw(page)
        return page.scene

    def show(self, scene: Scene) -> None:
        self._flip(self._painter.prepare(scene))

    def calibrate(self) -> Calibration:
        """Takes about a second."""
        picture = self._prepare(_draw_waiting)

        def flip(delay_ms: float) -> Flip:
            self._clock.sleep(delay_ms)
            return self._flip(picture)

        return calibrate(flip, self._display.reported_hz)

    def load(self, phases: Sequence[Phase], closing: Draw) -> Reel:
        """Render all that a presentation needs, and show the blank that leads into it."""
        draws: list[Draw] = [*(partial(draw_phase, phase=phase) for phase in phases), closing]
        reel = Reel(phases, self._prepare(_draw_nothing), [self._prepare(draw) for draw in draws])
        # A driver may put off work on a texture until its first use, so use each one unseen.
        for picture in reel.pictures:
            self._painter.draw(picture)
        self._flip(reel.blank)
        return reel

    def run(self, reel: Reel, calibration: Calibration, rule: VoidRule) -> Frames:
        gc.disable()
        try:
            lead_in = []
            for _frame in range(LEAD_IN_FRAMES):
                yield None
                if calibration.grade is Grade.CLOCK:  # Paced, so that each shows its true cost.
                    self._clock.sleep(calibration.period_ms)
                lead_in.append(self._flip(reel.blank))
            presenter = presenter_for(reel.phases, calibration, rule, lead_in)
            onset = None
            while not presenter.done:
                if mishap := (yield onset):
                    presenter.spoil(mishap)
                    break
                self._clock.sleep(presenter.due_ms - self._clock.ms())
                if presenter.must_flip:
                    flip = self._flip(reel.pictures[presenter.picture])
                else:
                    flip = Flip(now := self._clock.ms(), now)
                onset = presenter.observe(flip)
        finally:
            gc.enable()
        return presenter.report

    def rehearse(self, phases: Sequence[Phase], calibration: Calibration, rule: VoidRule) -> Report:
        """Run a presentation from start to end, with no game around it."""
        frames = self.run(self.load(phases, _draw_nothing), calibration, rule)
        try:
            while True:
                self._display.poll()
                next(frames)
        except StopIteration as finished:
            report: Report = finished.value
            return report

    def _prepare(self, draw: Draw) -> Picture:
        return self._painter.prepare(self.scene(draw))

    def _flip(self, picture: Picture) -> Flip:
        began = self._clock.ms()
        self._painter.draw(picture)
        self._display.present()
        vblank = self._display.vblank()
        return Flip(began, self._clock.ms(), vblank)


def _draw_nothing(page: Page) -> None:
    pass


def _draw_waiting(page: Page) -> None:
    page.text(_("One moment"), page.whole.inset(40), 30, page.theme.dim, align="centre")
