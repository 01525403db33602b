"""Learning a GPIO keypad's wiring on a thread, while a screen says which key to press."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from hardware.clock import Clock
from hardware.keypads.gpio import GpioError, open_pins
from hardware.keypads.wiring import Pair, Prober, Wiring, WiringError, solve

KEYS = "123456789*0#"
FOURTH_COLUMN = "-"
_PATIENCE_MS = 60_000


def ask_for_keys(prober: Prober, pin_count: int, ask: Callable[[str, str], None]) -> Wiring:
    """`ask` is told the key that is wanted, and any other that was pressed in its place."""
    pairs: dict[str, Pair] = {}
    for key in KEYS:
        ask(key, "")
        while (pair := prober.next_press(_PATIENCE_MS)) in pairs.values():
            ask(key, next(other for other in pairs if pairs[other] == pair))
        pairs[key] = pair
    # An unused column is scanned as well, or its keys could ghost the twelve unseen.
    if len(frozenset().union(*pairs.values())) < pin_count:
        ask(FOURTH_COLUMN, "")
        if (pair := prober.next_press(_PATIENCE_MS)) not in pairs.values():
            pairs[FOURTH_COLUMN] = pair
    return solve(pairs)


class _ClosedError(Exception):
    pass


class WiringHelper(Clock):
    """After a long pause or a muddle it begins again. It is its own prober's clock."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self.wanted = KEYS[0]
        self.wiring: Wiring | None = None  # Once it is set, the pins are free again.
        self.problem = ""
        self._closing = threading.Event()
        self._thread = threading.Thread(
            target=self._run, args=[numbers], name="wiring", daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def sleep(self, ms: float) -> None:
        if self._closing.wait(ms / 1000):
            raise _ClosedError

    def _run(self, numbers: Sequence[int]) -> None:
        with suppress(GpioError, _ClosedError):  # With no header, there is no keypad on it.
            with open_pins(numbers) as pins:
                prober = Prober(dict(zip(numbers, pins, strict=True)), self)
                while not (wiring := self._try(prober, len(numbers))):
                    pass
            self.wiring = wiring

    def _try(self, prober: Prober, pin_count: int) -> Wiring | None:
        try:
            return ask_for_keys(prober, pin_count, self._ask)
        except WiringError as error:
            self.problem = str(error)
            return None

    def _ask(self, key: str, _taken: str) -> None:
        self.wanted = key
        if key != KEYS[0]:
            self.problem = ""
