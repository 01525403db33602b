"""`span-kiosk run`."""

import gc
import logging
import logging.handlers
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from queue import SimpleQueue

from hardware.clock import Clock
from hardware.machine import fingerprint
from kiosk.app import App
from kiosk.commands.devices import open_display, open_keypads
from kiosk.commands.places import Places
from kiosk.errors import BadInputError
from kiosk.play.services import Services
from kiosk.play.visit import Visit
from kiosk.records.recorder import Recorder
from kiosk.records.store import DATABASE_NAME, Store
from kiosk.screens.base import Screen
from kiosk.screens.visitor.attract import Attract
from kiosk.screens.visitor.catalog import TASKS
from kiosk.timing.policy import TimingPolicy
from kiosk.trace import FileTrace, Trace

# How long another thread can keep the frame loop waiting for the GIL. Python's own 5 ms is most
# of a frame at 144 Hz.
_SWITCH_INTERVAL_S = 0.0005


def main(options: Namespace) -> int:
    places = Places.from_options(options)
    settings = places.settings()
    first = _first_screen(options.task)
    clock = Clock()
    with ExitStack() as stack:
        stack.enter_context(_logging_off_the_loop())
        trace = FileTrace(options.trace, clock) if options.trace else Trace()
        stack.callback(trace.close)
        display = stack.enter_context(closing(open_display(options.windowed)))
        places.data.mkdir(parents=True, exist_ok=True)
        store = Store.open(places.data / DATABASE_NAME)
        store.claim(fingerprint())
        records = stack.enter_context(closing(Recorder(store)))
        keypads = stack.enter_context(
            closing(open_keypads(settings.keypad, clock, options.service))
        )
        timing = TimingPolicy(settings.display.void_on, settings.display.allow_fallback)
        app = App(
            display, Services(settings, clock, keypads, records, timing, trace, options.seed), first
        )
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: app.stop())
        sys.setswitchinterval(_SWITCH_INTERVAL_S)
        gc.freeze()
        app.run()
    return 0


def _first_screen(task: str | None) -> Callable[[Visit], Screen]:
    if task is None:
        return Attract
    if task not in TASKS:
        raise BadInputError(f"There is no task called {task!r}. Choose from: {', '.join(TASKS)}.")
    return TASKS[task].intro


@contextmanager
def _logging_off_the_loop() -> Iterator[None]:
    """A blocked terminal or journal must not hold up a frame."""
    root = logging.getLogger()
    handlers = root.handlers
    lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
    listener = logging.handlers.QueueListener(lines, *handlers)
    root.handlers = [logging.handlers.QueueHandler(lines)]
    listener.start()
    try:
        yield
    finally:
        listener.stop()
        root.handlers = handlers
