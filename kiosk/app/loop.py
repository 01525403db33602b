"""The one loop: keys in, the current screen, a picture out."""

import logging
from collections.abc import Callable, Iterable

from hardware.display import Display, Happened
from hardware.keypads.keys import Key, KeyPress
from kiosk.app.projector import Frames
from kiosk.app.rehearsal import Rehearsal
from kiosk.app.routes import First, KioskRoutes
from kiosk.app.stage import REST_MS, Stage
from kiosk.play.uptime import Uptime
from kiosk.play.visit import Visit
from kiosk.screens.base import Go, Screen
from kiosk.screens.flow import DestinationOrFlow
from kiosk.screens.navigator import Navigator
from kiosk.screens.presentation import Presentation
from kiosk.screens.visitor.speech_shortcut import RunOfFives
from kiosk.staff.access.key_sequence import StaffKeySequence
from kiosk.staff.context import Staff
from kiosk.tasks.game import Ending, VoidReason
from kiosk.timing.presenter import LONGEST_GAP_MS

_log = logging.getLogger(__name__)
_FAILURES_TO_DROP_EXHIBIT, _FAILURES_TO_GIVE_UP = 3, 5
_NOTHING = Happened.NOTHING
_LIVELY_MS = 500
_DOZE_MS = 100
_TRACED_AS = {Key.NEXT: Key.ENTER, Key.STOP: Key.BACK, Key.OTHER: None, Key.QUIT: None}


def log_crash(what: str, error: Exception) -> None:
    _log.error("%s", what, exc_info=error)


class App:
    """Runs the kiosk, from `first` if that is given.

    `wait` sleeps for up to so many milliseconds, and returns early for a key. The kiosk outlives
    an error in a screen, which goes to `on_crash`. `once_shown` is called at the first screen.
    """

    def __init__(
        self,
        display: Display,
        staff: Staff,
        first: First | None = None,
        wait: Callable[[float], None] | None = None,
        on_crash: Callable[[str, Exception], None] = log_crash,
        once_shown: Callable[[], None] | None = None,
    ) -> None:
        services = staff.services
        self.running = True
        self.stage = Stage(display, staff)
        visit = Visit(services)
        visit.speak_language(visit.language)
        self._routes = KioskRoutes(staff)
        self._navigator = Navigator(
            self._routes.first(visit, first), self._routes.route, self._leave
        )
        self._display = display
        self._staff = staff
        self._services = services
        self._clock = services.clock
        self._poll_keys = services.keypads.poll
        self._wait = wait or services.clock.sleep
        self._on_crash = on_crash
        self._once_shown = once_shown
        self._presenting: Presentation | None = None  # The screen again, if it is one.
        self._frames: Frames | None = None
        self._rehearsal: Rehearsal | None = None  # Until it is over.
        self._shown_ms: float | None = None  # None until the screen has been seen.
        self._last_key_ms = 0.0
        self._turn_ms = 0.0
        self._turns = 0  # On this screen.
        self._stale = True
        self._failures = 0
        self._staff_keys = StaffKeySequence()
        self._fives = RunOfFives()
        self._uptime = Uptime(services)

    @property
    def screen(self) -> Screen:
        return self._navigator.screen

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
        try:
            self.stage.start()
        except Exception as error:  # It shows a word or two, which may be the museum's.
            if not self._staff.live_settings.drop_exhibit():
                raise
            self._on_crash("The exhibit cannot be drawn.", error)
            self._start_over()
            self.stage.start()

    def stop(self) -> None:
        """End the loop after this turn. A signal handler may call it."""
        self.running = False

    def finish(self) -> None:
        self._leave(self.screen)
        self.screen.visit.close(Ending.INTERRUPTED, "interrupted")
        self._uptime.note()

    def step(self) -> None:
        """One frame of a presentation, or one look at the keys on any other screen."""
        try:
            self._step()
        except Exception as error:
            self._failures += 1
            if self._failures >= _FAILURES_TO_GIVE_UP:
                raise  # Not even the attract screen works, so a restart is the only hope.
            self._on_crash(
                f"The {self.screen.name} screen failed, and the kiosk starts over.", error
            )
            if self._failures == _FAILURES_TO_DROP_EXHIBIT:
                self._staff.live_settings.drop_exhibit()
            self._start_over()
        else:
            self._failures = 0

    def _start_over(self) -> None:
        self.finish()
        self._go(self._routes.home(Visit(self._services)))
        self.screen.use_its_language()

    def _step(self) -> None:
        mishap = self._look_for_trouble()
        if mishap is None:
            if presses := self._poll_keys():
                self._take_keys(presses)
        else:
            self._go(self.screen.spoil(mishap))
        if self._presenting is None and self._shown_ms is not None:
            self._pass_time(self._clock.ms(), self._shown_ms)
        if self._presenting:
            self._present(self._presenting, mishap)
            return
        if self._stale:
            self._stale = False
            self.stage.show(self.screen)
        elif self.stage.animation:
            self.stage.animate(self.stage.animation, self._wait)
        elif self._shown_ms is not None:
            self._doze(self._clock.ms(), self._shown_ms)
        if self._shown_ms is None:
            self._announce()

    def _doze(self, now: float, shown_ms: float) -> None:
        """Sleep briefly just after a key, while queries and speech arrive, and then for longer."""
        if now - self._last_key_ms < _LIVELY_MS or self.screen.voids_on_gap:
            self._wait(REST_MS)
        elif self._rehearsal:
            self._rehearse(self._rehearsal)
        else:  # Until just past the screen's next tenth of a second, so that demos keep their beat.
            self._wait(_DOZE_MS + 1 - (now - shown_ms) % _DOZE_MS)

    def _rehearse(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = None
        try:
            if rehearsal.step():
                self._rehearsal = rehearsal
            else:
                self.stage.draw_unseen(rehearsal.rendered)
        except Exception as error:  # It is no reason to end this visit.
            self._on_crash(f"A screen that may follow {self.screen.name} failed.", error)

    def _look_for_trouble(self) -> VoidReason | None:
        """Take the window's news, and say what would spoil a trial."""
        happened = self._display.poll()
        before, self._turn_ms = self._turn_ms, self._clock.ms()
        self._turns += 1
        if happened is not _NOTHING:
            if Happened.CLOSED in happened:
                self.stop()
            if Happened.CHANGED in happened:
                self.stage.display_changed()
            if happened & (Happened.CHANGED | Happened.EXPOSED):
                self.stage.scene, self._stale = None, True
            if happened & (Happened.HIDDEN | Happened.CHANGED):
                return VoidReason.DISPLAY_LOST
            if Happened.FOCUS_LOST in happened:
                return VoidReason.FOCUS_LOST
        # A screen's first turn prepares it, and may be long. The presenter minds its own frames.
        if self._turn_ms - before > LONGEST_GAP_MS and self._turns > 2 and self.screen.voids_on_gap:
            return VoidReason.GAP
        return None

    def _take_keys(self, presses: Iterable[KeyPress]) -> None:
        for press in presses:
            screen = self.screen
            if (key := _TRACED_AS.get(press.key, press.key)) and not (
                screen.for_staff or screen.private
            ):
                self._services.trace.note("key", key=key, source=press.source)
            if press.key is Key.QUIT:
                self.stop()
            elif (
                not screen.for_staff
                and self._staff_keys.completed_by(press)
                and not screen.visit.in_game
            ):
                self._go(Go.STAFF)
            # A key that went down before this screen appeared was meant for another.
            elif self._shown_ms is not None and press.at_ms >= self._shown_ms:
                self._press(screen, press)

    def _press(self, screen: Screen, press: KeyPress) -> None:
        self._last_key_ms = self._clock.ms()
        self._stale = True  # The key labels follow the pad in use.
        screen.on_key(press)
        if taken := self._fives.take(screen, press):
            self._go(taken)
            return
        destination = screen.press(press)
        self._go(destination)
        if not (self._presenting or isinstance(screen, Presentation)):
            self.stage.acknowledge(screen, press, changed_itself=destination is screen)

    def _pass_time(self, now: float, shown_ms: float) -> None:
        if self.stage.is_speaking(self.screen):  # Someone who is listening is not idle.
            self._last_key_ms = now
        if self._uptime.is_due(now) and not self.screen.voids_on_gap:
            self._uptime.note()
        if self.screen.is_resting:
            self._staff.maintenance.run_due()
            if self._staff.sticks.has_arrived:
                self._go(Go.STICK_OFFER)
                return
        self._go(self.screen.tick(now - shown_ms) or self.screen.idle(now - self._last_key_ms))

    def _present(self, screen: Presentation, mishap: VoidReason | None) -> None:
        if self._frames is None:
            self._frames, mishap = self.stage.present(screen), None
        try:
            onset = self._frames.send(mishap)
        except StopIteration as finished:
            self._go(screen.finish(finished.value))
            if self.screen is screen.then:  # The closing frame has shown it already.
                self._announce()
            return
        if self._shown_ms is None:
            self._announce()
        if onset:
            screen.showing = onset.phase
            kind, text = onset.phase.kind, onset.phase.text
            self._services.trace.note(
                "onset", onset.shown_ms, kind=kind, text=text, frame=onset.frame
            )

    def _announce(self) -> None:
        """Note that the screen can be seen, so that keys count from now."""
        if once_shown := self._once_shown:
            self._once_shown = None
            once_shown()
        screen, now = self.screen, self._clock.ms()
        self._display.pump()
        self._take_keys(self._poll_keys())  # These are from before, and do nothing to it.
        if screen is self.screen:
            self._shown_ms = self._last_key_ms = now
            self._services.trace.note("screen", None, name=screen.name, **screen.traced())
            screen.on_shown(now)
            self.stage.introduce(screen)
            self._rehearsal = self.stage.rehearsal(screen)

    def _go(self, destination: DestinationOrFlow) -> None:
        if destination is None:
            return
        self._stale = True
        if destination is Go.QUIT:
            self.stop()
        elif self._navigator.go(destination):
            self._shown_ms, self._turns = None, 0
            self._presenting = self.screen if isinstance(self.screen, Presentation) else None

    def _leave(self, screen: Screen) -> None:
        if self._frames:
            self._frames.close()
            self._frames = None
        self._staff.maintenance.interrupt()
        if screen.for_staff:
            self._staff.sticks.forget()
