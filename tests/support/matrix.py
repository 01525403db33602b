"""An electrical model of a key matrix with no diodes, on gpiozero's mock pins."""

import random
from bisect import bisect_right
from collections import defaultdict

from gpiozero.pins.mock import MockFactory, MockPin

from hardware.keypads.gpio import open_pins
from hardware.keypads.matrix import SCAN_MS, MatrixScanner

ROWS, COLUMNS = (5, 6, 13, 19), (12, 16, 20, 21)
PHONE = ("123", "456", "789", "*0#")
SIXTEEN = ("123A", "456B", "789C", "*0#D")


class _WiredPin(MockPin):
    def _get_state(self):
        return self._state if self._function == "output" else self.factory.pad.level(self)

    def _change_state(self, value):
        changed, self._state = self._state != value, value
        self.factory.pad.look_for_shorts()
        return changed

    def _set_function(self, value):
        super()._set_function(value)
        self.factory.pad.direction_changes += 1
        self.factory.pad.look_for_shorts()


class ModelPad:
    """Keys join a row wire to a column wire, and bounce as they make and break."""

    def __init__(self, now, keys=SIXTEEN, rows=ROWS, columns=COLUMNS, seed=0):
        self.now = now
        self.keys = keys
        self.rows, self.columns = rows, columns[: len(keys[0])]
        self.shorts = 0
        self.direction_changes = 0
        self.dice = random.Random(seed)
        self._wires = {
            key: (f"GPIO{row}", f"GPIO{column}")
            for row, line in zip(rows, keys, strict=True)
            for column, key in zip(columns, line, strict=False)
        }
        self._edges = defaultdict(list)  # A key's contact flips at each of these times.
        self._pins = {}
        self._closed_at = None, []
        self.factory = MockFactory(pin_class=_WiredPin)
        self.factory.pad = self
        self._pins = {f"GPIO{n}": self.factory.pin(n) for n in (*rows, *columns)}

    def press(self, key, at, hold, bounce=8):
        for edge in (at, at + hold):
            chatter = sorted(
                self.dice.uniform(0, bounce) for _ in range(2 * self.dice.randrange(5))
            )
            self._edges[key] += [edge, *(edge + delay for delay in chatter)]
        self._closed_at = None, []

    def announce_edges(self):
        """Call back for each pin that is watched and is now low, as the kernel does."""
        for pin in self._pins.values():
            if pin.when_changed and not self.level(pin):
                pin._call_when_changed()

    def level(self, pin):
        net = self._net(pin.info.name)
        driven = [other._state for other in net if other._function == "output"]
        if driven:
            return driven[0]
        pulls = {other._pull for other in net} - {"floating"}
        return pulls == {"up"} if len(pulls) == 1 else self.dice.random() < 0.5

    def look_for_shorts(self):
        for name, pin in self._pins.items():
            if pin._function == "output" and pin._state:
                self.shorts += any(
                    o._function == "output" and not o._state for o in self._net(name)
                )

    def _net(self, name):
        now = self.now()
        if self._closed_at[0] != now:
            closed = [
                self._wires[k] for k, edges in self._edges.items() if bisect_right(edges, now) % 2
            ]
            self._closed_at = now, closed
        names = {name}
        for _ in self._closed_at[1]:
            for wires in self._closed_at[1]:
                if names.intersection(wires):
                    names.update(wires)
        return [self._pins[each] for each in names]


class SimMatrix:
    """The real scanner over a model pad, catching up with simulated time at each poll."""

    source = "gpio"

    def __init__(self, clock, keys=SIXTEEN, seed=0):
        self.clock = clock
        self.t = clock.ms()
        self.pad = ModelPad(lambda: self.t, keys, seed=seed)
        self._open = open_pins([*self.pad.rows, *self.pad.columns], self.pad.factory)
        pins = self._open.__enter__()
        self.scanner = MatrixScanner(pins[:4], pins[4:], keys, debounce_ms=20)

    @property
    def fault(self):
        return self.scanner.fault(self.t)

    def poll(self):
        presses = []
        while self.t + SCAN_MS + 2 <= self.clock.ms():
            self.t += SCAN_MS + self.pad.dice.uniform(0.1, 2)  # A thread never wakes on time.
            self.pad.look_for_shorts()
            presses += self.scanner.scan(self.t)
        return presses

    def keys_after(self, ms):
        self.clock.sleep(ms)
        return "".join(
            {"enter": "#", "back": "*", "other": "?"}.get(p.key, p.key) for p in self.poll()
        )

    def close(self):
        self._open.__exit__(None, None, None)
