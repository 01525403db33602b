"""The one loop: keys in, the current screen, a picture out."""

import logging
from collections.abc import Callable

from hardware.display import Display, Happened
from hardware.keypads.keys import Key, PadStyle
from kiosk.checks import check_grade
from kiosk.play.services import Services
from kiosk.play.visit import Visit
from kiosk.projector import Frames, Projector
from kiosk.screens.base import Destination, Go, Screen
from kiosk.screens.presentation import Presentation
from kiosk.screens.staff.entry import Knock, Unlock
from kiosk.screens.staff.menu import staff_menu
from kiosk.screens.visitor.attract import Attract
from kiosk.screens.visitor.idle import IdleWarning
from kiosk.screens.visitor.menu import Menu
from kiosk.tasks.game import Ending, VoidReason
from kiosk.timing.flips import Calibration
from kiosk.ui.page import Pad
from kiosk.ui.scene import Scene

_log = logging.getLogger(__name__)
_REST_MS = 8
_LONGEST_WAIT_FOR_DISK_MS = 2000
_FAILURES_TO_GIVE_UP = 5
_TRACED_AS = {Key.NEXT: Key.ENTER, Key.STOP: Key.BACK, Key.OTHER: None, Key.QUIT: None}


class App:
    def __init__(
        self, display: Display, services: Services, first: Callable[[Visit], Screen] = Attract
    ) -> None:
        self.running = True
        self.screen = first(Visit(services))
        self.scene: Scene | None = None  # The latest still picture.
        self._display = display
        self._services = services
        self._clock = services.clock
        self._projector = Projector(display, services.clock)
        self._frames: Frames | None = None
        self._shown_ms: float | None = None  # None until the screen has been seen.
        self._last_key_ms = 0.0
        self._stale = True
        self._failures = 0
        self._knock = Knock()

    def run(self, each_turn: Callable[[], None] = lambda: None) -> None:
        try:
            self.start()
            while self.running:
                self.step()
                each_turn()
        finally:
            self.finish()

    def start(self) -> None:
        self._display.poll()  # A new window reports changes that are none.
        self._projector.display_changed()
        self._calibration()

    def stop(self) -> None:
        """Safe to call from a signal handler."""
        self.running = False

    def finish(self) -> None:
        self._end_presentation()
        self._services.caretaker.wake()
        self.screen.visit.end(Ending.INTERRUPTED)

    def step(self) -> None:
        """One frame of a presentation, or one look at the keys on any other screen."""
        try:
            self._step()
        except Exception:
            self._failures += 1
            if self._failures >= _FAILURES_TO_GIVE_UP:
                raise  # Not even the attract screen works, so a restart is the only hope.
            _log.exception("The %s screen failed, and the kiosk starts over.", self.screen.name)
            self.finish()
            self._go(Attract(Visit(self._services)))
        else:
            self._failures = 0

    def _step(self) -> None:
        happened = self._display.poll()
        if happened:
            self._react(happened)
        self._take_keys()
        if isinstance(self.screen, Presentation):
            self._present(self.screen, happened)
            return
        if self._shown_ms is not None:
            self._go(self.screen.tick(self._clock.ms() - self._shown_ms))
        if self._shown_ms is not None:
            self._go(self.screen.idle(self._clock.ms() - self._last_key_ms))
        if isinstance(self.screen, Presentation):
            return
        if self._stale:
            self._stale = False
            self._dress()
            scene = self._projector.scene(self.screen.compose)
            if scene != self.scene:
                self._projector.show(scene)
                self.scene = scene
        else:
            self._clock.sleep(_REST_MS)
        if self._shown_ms is None:
            self._announce()

    def _react(self, happened: Happened) -> None:
        if Happened.CLOSED in happened:
            self.stop()
        if Happened.CHANGED in happened:
            self._projector.display_changed()
            self._services.timing.calibration = None
        if happened & (Happened.CHANGED | Happened.EXPOSED):
            self.scene, self._stale = None, True

    def _take_keys(self) -> None:
        for press in self._services.keypads.poll():
            screen = self.screen
            if (key := _TRACED_AS.get(press.key, press.key)) and not screen.for_staff:
                self._services.trace.note("key", key=key, source=press.source)
            if press.key is Key.QUIT:
                self.stop()
            elif not (screen.for_staff or screen.visit.in_game) and self._knock.completed_by(press):
                self._go(Go.STAFF)
            # A key that went down before this screen appeared was meant for another.
            elif self._shown_ms is not None and press.at_ms >= self._shown_ms:
                self._last_key_ms = self._clock.ms()
                self._stale = True  # The key labels follow the pad in use.
                self._go(screen.press(press))

    def _present(self, screen: Presentation, happened: Happened) -> None:
        mishap = None
        if self._frames is None:
            self._frames, self.scene = self._run(screen), None
        elif happened & (Happened.HIDDEN | Happened.CHANGED):
            mishap = VoidReason.DISPLAY_LOST
        elif Happened.FOCUS_LOST in happened:
            mishap = VoidReason.FOCUS_LOST
        try:
            onset = self._frames.send(mishap)
        except StopIteration as finished:
            self._go(screen.finish(finished.value))
            if self.screen is screen.then:  # The closing frame has shown it already.
                self._announce()
            return
        if onset:
            kind, text = onset.phase.kind, onset.phase.text
            self._services.trace.note(
                "onset", onset.shown_ms, kind=kind, text=text, frame=onset.frame
            )
        if self._shown_ms is None:
            self._announce()

    def _run(self, screen: Presentation) -> Frames:
        calibration = self._calibration()
        self._dress()
        reel = self._projector.load(screen.phases, screen.then.compose)
        # Let the last trial's commit finish first, unless the disk has hung.
        patience_ends = self._clock.ms() + _LONGEST_WAIT_FOR_DISK_MS
        while self._services.records.busy and self._clock.ms() < patience_ends:
            self._clock.sleep(_REST_MS)
            yield None
        return (yield from self._projector.run(reel, calibration, self._services.timing.rule))

    def _calibration(self) -> Calibration:
        timing = self._services.timing
        if timing.calibration is None:
            found = timing.calibration = self._projector.calibrate()
            _log.info("%s", check_grade(found).detail)
            self._services.trace.note("calibration", grade=found.grade, refresh_hz=found.refresh_hz)
        return timing.calibration

    def _dress(self) -> None:
        """Draw keys as they look on the pad in use."""
        chosen = self._services.settings.keypad
        style = self._services.keypads.style if chosen.layout == "auto" else PadStyle(chosen.layout)
        self._projector.pad = Pad(style, chosen.enter_label, chosen.back_label)

    def _announce(self) -> None:
        """The screen can be seen, so keys count from now."""
        screen, now = self.screen, self._clock.ms()
        self._take_keys()  # These are from before, and do nothing to it.
        if screen is self.screen:
            self._shown_ms = self._last_key_ms = now
            self._services.trace.note("screen", name=screen.name)

    def _go(self, destination: Destination) -> None:
        visit = self.screen.visit
        match destination:
            case None:
                return
            case Go.QUIT:
                self.stop()
            case Go.ATTRACT:
                visit.end(Ending.ABANDONED)
                self._go(Attract(Visit(self._services)))
            case Go.STAFF:
                self._go(Unlock(Visit(self._services), staff_menu))
            case Go.MENU:
                self._go(Menu(visit))
            case Go.IDLE_WARNING:
                self._go(IdleWarning(self.screen))
            case _ if destination is not self.screen:
                self._end_presentation()
                self._services.caretaker.wake()
                if self.screen.for_staff:
                    self._services.caretaker.forget_sticks()
                self.screen, self._shown_ms = destination, None
        self._stale = True

    def _end_presentation(self) -> None:
        if self._frames:
            self._frames.close()
            self._frames = None
