"""How a screen reaches its visitor: in their colours and language, with sound and speech."""

import logging
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from typing import cast

import pygame

from hardware.display import Display
from hardware.keypads.keys import KeyPress
from hardware.sound import Clip
from kiosk.app.animation import Animation
from kiosk.app.patch import Patch
from kiosk.app.projector import Frames, Projector
from kiosk.app.rehearsal import Rehearsal
from kiosk.play.speaker import Cue
from kiosk.play.visit import Visit
from kiosk.screens.base import Screen, take_look
from kiosk.screens.narration import narrate
from kiosk.screens.presentation import Presentation
from kiosk.staff.context import Staff
from kiosk.staff.health.checks import check_grade
from kiosk.staff.health.light_checks import check_light_sensor
from kiosk.tasks.game import PhaseKind, VoidReason
from kiosk.timing.flips import Calibration, Grade
from kiosk.timing.presenter import Report
from kiosk.ui.motion import Motion
from kiosk.ui.mounting import Mounting
from kiosk.ui.painter import Picture
from kiosk.ui.scene import Scene

_log = logging.getLogger(__name__)

REST_MS = 10
_LONGEST_WAIT_FOR_QUIET_MS = 2000
_QUIETEST_SPEECH = 40
_BLACK = Scene((0, 0, 0))
_UNKNOWN = Calibration(Grade.CLOCK, 1000 / 60)


class Stage:
    """Shows a screen to its visitor, with its motion, sound and speech."""

    def __init__(self, display: Display, staff: Staff) -> None:
        services = staff.services
        self.scene: Scene | None = None  # The still picture now showing.
        self._is_dark = False
        self.animation: Animation | None = None  # While that picture is still on its way there.
        self._frame_due_ms = 0.0
        self._services = services
        self._monitor = staff.machine.monitor
        self._screen_sleep = staff.screen_sleep
        self._maintenance = staff.maintenance
        self._speaker = services.speaker
        self._projector = Projector(display, services.clock)

    def display_changed(self) -> None:
        self._projector.display_changed()
        self._services.timing.calibration = None

    def start(self) -> None:
        self._projector.mount(Mounting.of(self._services.settings))
        self.display_changed()
        self._calibration()

    def picture(self, screen: Screen) -> pygame.Surface:
        self._apply_look(screen)
        return self._projector.picture(screen.compose)

    def _calibration(self) -> Calibration:
        timing = self._services.timing
        if timing.calibration is None:
            found = timing.calibration = self._projector.calibrate()
            self._services.light.forget()
            _log.info("%s", check_grade(found).detail)
            self._services.trace.note("calibration", grade=found.grade, refresh_hz=found.refresh_hz)
        return timing.calibration

    def show(self, screen: Screen) -> None:
        self._apply_look(screen)
        was_moving, self.animation = self.animation is not None, None
        if screen.is_dark:
            self._sleep(screen)
            return
        self._wake()
        screen.compose(page := self._projector.page())
        before, self.scene = self.scene, page.scene
        self.animation = self._animation_of(screen, self.scene, page.motions)
        if self.animation:
            self._show_frame(self.animation)
        elif was_moving or self.scene != before:
            self._projector.show(self.scene)

    def rehearsal(self, screen: Screen) -> Rehearsal:
        return Rehearsal(screen, self._projector.painter)

    def draw_unseen(self, picture: Picture) -> None:
        """Draw it under the present scene. A driver may compile a shader at a first use."""
        if picture and self.scene:
            self._projector.painter.draw(picture)
            self._projector.show(self.scene)

    def _animation_of(
        self, screen: Screen, scene: Scene, motions: list[Motion]
    ) -> Animation | None:
        """The scene's animation, or None if nothing is left to move."""
        now, known = self._services.clock.ms(), screen.cued
        cued = screen.cued = {one.move.cue: known.get(one.move.cue, now) for one in motions}
        if screen.visit.reduced_motion or screen.voids_on_gap or not motions:
            return None
        animation = Animation(self._projector.painter, scene, motions, cued)
        return animation if animation.ends_ms > now else None

    def animate(self, animation: Animation, wait: Callable[[float], None]) -> None:
        """Show the next frame if it is due, or else wait for that."""
        if (early_ms := self._frame_due_ms - self._services.clock.ms()) > 1:
            wait(early_ms)
        else:
            self._show_frame(animation)

    def _show_frame(self, animation: Animation) -> None:
        """Show one frame. The next is due well after the refresh, to give keys a turn."""
        now, calibration = self._services.clock.ms(), self._services.timing.calibration or _UNKNOWN
        flip = self._projector.flip(animation.at(now))
        if calibration.grade is Grade.CLOCK:
            self._frame_due_ms = now + calibration.period_ms
        else:
            self._frame_due_ms = flip.returned_ms + calibration.period_ms / 2
        self.animation = animation if now < animation.ends_ms else None

    def _sleep(self, screen: Screen) -> None:
        if not self._is_dark:  # A sleeping display takes no flips.
            self._projector.show(_BLACK)
            self._monitor.sleep(screen.sleep or self._screen_sleep.depth(self._services.settings))
        self._is_dark, self.scene = True, _BLACK

    def _wake(self) -> None:
        """Switch the display on and measure it again, since its timing may have changed."""
        if self._is_dark:
            self._monitor.wake()
            self._is_dark = False
            self._services.timing.calibration = None
            self._calibration()

    def present(self, screen: Presentation) -> Frames:
        services, projector = self._services, self._projector
        self._speaker.hush()
        self._apply_look(screen)
        self.scene, self.animation, screen.presses = None, None, []
        calibration = self._calibration()
        patch = yield from self._measured_patch(screen, calibration)
        reel = projector.load(screen.phases, screen.draw_closing, screen.draw_phase)
        is_heard = screen.by_ear or screen.is_also_heard
        items = [phase.text for phase in screen.phases if phase.kind is PhaseKind.ITEM]
        speech = self._speaker.clips(screen.visit.language, items) if is_heard else None
        yield from self._wait_for_quiet(speech)
        rule = screen.rule or services.timing.rule

        def run(say: Callable[[str], None] | None) -> Frames:
            frames = partial(projector.run, reel, calibration, rule, screen.presses, say)
            return (
                self._minding_light(patch.watch(reel, frames, services.light))
                if patch
                else frames()
            )

        if speech is None:
            return (yield from run(None))
        clips = {} if speech.exception() else speech.result()
        volume = self._speech_volume(screen.visit)

        def say(item: str) -> None:
            if clips:
                self._speaker.sound.play(clips[item], volume)

        frames = projector.speak(reel, rule, say) if screen.by_ear else run(say)
        return (yield from self._minding_sound(frames, has_clips=bool(clips)))

    def _measured_patch(
        self, screen: Presentation, calibration: Calibration
    ) -> Generator[None, object, Patch | None]:
        """The light sensor's patch, if this presentation has one. It is measured if that is due."""
        services, light = self._services, self._services.light
        sensor = services.settings.light_sensor
        if not sensor.pin or screen.by_ear:
            return None
        patch = Patch(self._projector, services.clock, calibration, sensor.pin, sensor.corner)
        if light.is_due and not screen.mid_trial:
            light.measured((yield from patch.measure()))
            self._tell_of_light()
        return patch

    def _minding_light(self, frames: Frames) -> Frames:
        before = self._services.light.state
        report = yield from frames
        if self._services.light.state is not before:
            self._tell_of_light()
        return report

    def _tell_of_light(self) -> None:
        light = self._services.light
        finding = check_light_sensor(light)
        level = logging.WARNING if light.has_trouble else logging.INFO
        _log.log(level, "%s", f"{finding.area}: {finding.detail} {finding.advice}".strip())
        self._services.trace.note("light_sensor", state=light.state)

    def _minding_sound(self, frames: Frames, has_clips: bool) -> Frames:
        """Pass the frames on, and void a trial that cannot have been heard whole."""
        with closing(frames):
            try:
                onset = next(frames)
                while True:
                    mishap = yield onset
                    self._speaker.follow_speakers(self._services.clock.ms(), in_trial=True)
                    is_heard = has_clips and self._speaker.sound.available
                    onset = frames.send(mishap or (None if is_heard else VoidReason.SOUND_LOST))
            except StopIteration as finished:
                return cast(Report, finished.value)

    def introduce(self, screen: Screen) -> None:
        """Speak a screen that has just appeared, or sound its cue."""
        if isinstance(screen, Presentation):
            return
        if screen.visit.speech:
            self._say(screen, None)
        elif screen.cue:
            self._cue(screen.visit, screen.cue)

    def acknowledge(self, screen: Screen, press: KeyPress, changed_itself: bool) -> None:
        if not screen.visit.speech:
            self._speaker.hush()
            self._cue(screen.visit, Cue.CLICK)
        elif not changed_itself:  # A key that does nothing has the screen read again.
            self._say(screen, None)
        elif (words := screen.echo(press)) != "":
            self._say(screen, words)

    def is_speaking(self, screen: Screen) -> bool:
        self._speaker.play_when_ready()
        if not screen.voids_on_gap:  # Opening a device can hold the loop up.
            self._speaker.follow_speakers(self._services.clock.ms())
        return screen.visit.speech and self._speaker.busy

    def _wait_for_quiet(self, speech: Future[dict[str, Clip]] | None) -> Iterator[None]:
        """Let the last commit and any maintenance finish first, unless the disk has hung."""
        services = self._services
        patience_ends = services.clock.ms() + _LONGEST_WAIT_FOR_QUIET_MS
        while (speech and not speech.done()) or (
            (
                services.records.busy
                or self._maintenance.busy
                or self._speaker.is_looking_for_speakers
            )
            and services.clock.ms() < patience_ends
        ):
            services.clock.sleep(REST_MS)
            yield None

    def _apply_look(self, screen: Screen) -> None:
        """Use this screen's key labels, colours and language for whatever is drawn next."""
        self._projector.theme, self._projector.pad = take_look(screen)
        if self._projector.mount(screen.mounting or Mounting.of(self._services.settings)):
            self.scene = None

    def _say(self, screen: Screen, words: str | None) -> None:
        visit = screen.visit
        self._speaker.say(
            words or narrate(screen, self._projector.page()),
            visit.language,
            self._speech_volume(visit),
        )

    def _cue(self, visit: Visit, cue: Cue) -> None:
        self._speaker.cue(cue, visit.volume / 100 * visit.sound_on)

    @staticmethod
    def _speech_volume(visit: Visit) -> float:
        return max(visit.volume, _QUIETEST_SPEECH) / 100
