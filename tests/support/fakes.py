"""Stand-ins for time and hardware."""

import math
import uuid
from datetime import datetime, timedelta, timezone
from types import SimpleNamespace

from hardware.clock import Clock
from hardware.display import Happened
from hardware.monitor import Monitor
from kiosk.common.jobs import Job
from kiosk.gallery.examples import AtOnce
from kiosk.play.trace import Trace


class SimClock(Clock):
    def __init__(self):
        self.t = 1000.0
        self.boot_id = str(uuid.uuid4())  # A new clock is a new switch-on.
        self.wall = datetime(2027, 3, 9, 10, 0, tzinfo=timezone(timedelta(hours=1)))

    def ms(self):
        return self.t

    def sleep(self, ms):
        self.t += max(0, ms)

    def now(self):
        return self.wall + timedelta(milliseconds=self.t)


class SimDisplay:
    """A display that refreshes at `hz` on simulated time.

    `kind` is how a flip waits: "vblank" and "vsync" for the next refresh (with and without the
    kernel's counter), "timer" as SDL imitates vsync, and "clock" not at all. `before_flip` may
    waste time, and `jitter` gives the delay in waking after each refresh.
    """

    driver = "simulated"

    def __init__(self, clock, hz=60, kind="vblank", size=(800, 480)):
        self.clock = clock
        self.period = 1000 / hz
        self.reported_hz = round(hz)
        self.kind = kind
        self.size = size
        self.happened = Happened.NOTHING
        self.before_flip = lambda: None
        self.jitter = lambda: 0.05
        self.flips = 0
        self.textures_made = 0
        self.changes = []  # The refresh at which each new picture appeared.
        self._drawn = []
        self._showing = None
        self._timer_ms = 0

    def pump(self):
        pass

    def poll(self):
        happened, self.happened = self.happened, Happened.NOTHING
        return happened

    def present(self):
        self.before_flip()
        self.flips += 1
        self.clock.t += 0.4
        refresh = math.floor(self.clock.t / self.period) + 1
        if self.kind in ("vblank", "vsync"):
            self.clock.t = refresh * self.period + self.jitter()
        elif self.kind == "timer":
            interval = 1000 // (self.reported_hz or 60)
            self.clock.t = max(self.clock.t, self._timer_ms + interval + 0.1)
            self._timer_ms += (self.clock.t - self._timer_ms) // interval * interval
        if self._drawn != self._showing:
            self._showing = list(self._drawn)
            self.changes.append(refresh)

    def vblank(self):
        if self.kind != "vblank":
            return None
        count = math.floor(self.clock.t / self.period)
        return count, count * self.period

    def texture(self, surface):
        self.textures_made += 1
        width, height = surface.get_size()
        return SimpleNamespace(width=width, height=height, number=self.textures_made)

    def clear(self, colour):
        self._drawn = [colour]

    def fill(self, colour, area):
        self._drawn.append(area)

    def blit(self, texture, part, to):
        self._drawn.append((texture.number, to))

    def close(self):
        pass


class ListMonitor(Monitor):
    def __init__(self):
        self.power = []

    def sleep(self, depth):
        self.power.append(depth.name.lower())

    def wake(self):
        self.power.append("on")


class ScriptedKeypad:
    source = "script"
    fault = None

    def __init__(self):
        self.waiting = []

    def poll(self):
        presses, self.waiting = self.waiting, []
        return presses

    def close(self):
        pass


class ListTrace(Trace):
    def __init__(self, clock):
        self.clock = clock
        self.lines = []

    def note(self, event, t_ms=None, **fields):
        self.lines.append({"event": event, "t_ms": t_ms or self.clock.ms(), **fields})

    def of(self, event):
        return [line for line in self.lines if line["event"] == event]


class InlineJob(Job):
    def start(self, work):
        self.outcome = AtOnce().submit(work, lambda share: None)


class ListSound:
    """A sound card that notes what it is given. A clip is a tune's notes, or the words to say."""

    available = True
    playing = False
    unclear = ()  # Each a voice with an item that it cannot say.

    def __init__(self, clock, can_speak):
        self.clock = clock
        self.can_speak = can_speak
        self.played = []

    def tune(self, notes):
        return notes

    def speech(self, text, voice):
        return text

    def says_clearly(self, voice, items):
        return not any((voice, item) in self.unclear for item in items)

    def play(self, clip, volume):
        self.played.append(SimpleNamespace(clip=clip, volume=volume, at=self.clock.ms()))

    def stop(self):
        pass
