"""`span-kiosk run`."""

import gc
import logging
import logging.handlers
import signal
import sqlite3
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from hardware.clock import Clock
from hardware.display import Display
from hardware.doorbell import open_doorbell
from hardware.machine import boot_id, fingerprint
from hardware.sound import Sound
from hardware.watchdog import Watchdog
from kiosk.app import App
from kiosk.commands.devices import open_display, open_keypads, reopen_keypads
from kiosk.errors import BadInputError, KioskError
from kiosk.places import Places
from kiosk.play.services import Services
from kiosk.play.speaker import Speaker
from kiosk.play.visit import Visit
from kiosk.records.classes import open_class
from kiosk.records.queries import note_boot
from kiosk.records.recorder import Recorder
from kiosk.records.recovery import open_checked
from kiosk.records.store import DATABASE_NAME, Store
from kiosk.screens.base import Go, Screen
from kiosk.screens.navigation import home
from kiosk.screens.staff.entry import ChoosePin
from kiosk.screens.visitor.catalog import GROUPS, INTROS, intro
from kiosk.timing.policy import TimingPolicy
from kiosk.trace import FileTrace, Trace
from kiosk.upkeep.caretaker import Caretaker

_log = logging.getLogger(__name__)
_DISPLAY_RETRY_MS = 2000
# How long another thread can keep the frame loop waiting for the GIL. Python's own 5 ms is most
# of a frame at 144 Hz.
_SWITCH_INTERVAL_S = 0.0005


def main(options: Namespace) -> int:
    return run_kiosk(options, _first_screen(options.task))


def run_kiosk(options: Namespace, first: Callable[[Visit], Screen]) -> int:
    places = Places.from_options(options)
    settings, broken = (
        places.settings_or_last_good() if options.service else (places.settings(), None)
    )
    if not options.service and (places.data / DATABASE_NAME).exists():
        with suppress(sqlite3.Error):  # Run by hand, a newer database is a reason to stop.
            Store.read(places.data / DATABASE_NAME).close()
    clock = Clock()
    with ExitStack() as stack:
        stack.enter_context(_logging_off_the_loop())
        trace = FileTrace(options.trace, clock) if options.trace else Trace()
        stack.callback(trace.close)
        watchdog = stack.enter_context(closing(Watchdog(clock)))
        display = stack.enter_context(closing(_display(options, watchdog, clock)))
        watchdog.starting("Checking the database")
        records = stack.enter_context(closing(Recorder(partial(_open_store, places.data))))
        chores = stack.enter_context(ThreadPoolExecutor(1, "chores"))
        caretaker = Caretaker(places, clock, records, chores)
        if broken:
            caretaker.notify(
                "settings",
                [f"Using the last good settings, since in the file, {broken.problems[0]}."],
            )
        if caretaker.pins.reset_requested():
            first = partial(ChoosePin, back=Go.ATTRACT)
        bell = stack.enter_context(closing(open_doorbell()))
        keypads = stack.enter_context(
            closing(open_keypads(settings.keypad, clock, bell, options.service))
        )
        timing = TimingPolicy(settings.display.void_on, settings.display.allow_fallback)
        sound = stack.enter_context(closing(Sound()))
        speaker = Speaker(sound, stack.enter_context(ThreadPoolExecutor(1, "speech")))
        reopen = partial(reopen_keypads, keypads, clock, bell)
        services = Services(
            settings,
            clock,
            keypads,
            records,
            timing,
            trace,
            caretaker,
            speaker,
            reopen,
            options.seed,
        )
        services.open_class = records.ask(open_class).result()
        loading = caretaker.begin(services.load_files)
        if (
            settings.visitor.languages[0] != "en" or settings.look.logo
        ):  # The first screen needs them.
            loading.result()
        app = App(display, services, first, bell.wait)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: app.stop())
        sys.setswitchinterval(_SWITCH_INTERVAL_S)
        gc.freeze()
        app.run(watchdog.feed)
    return 0


def _open_store(data: Path) -> Store:
    store = open_checked(data)
    try:
        store.claim(fingerprint())
        note_boot(store, boot_id())
    except BaseException:
        store.close()
        raise
    return store


def _display(options: Namespace, watchdog: Watchdog, clock: Clock) -> Display:
    """An exhibit waits for a display that is switched on after it."""
    told = False
    while True:
        try:
            return open_display(options.windowed)
        except KioskError as error:
            if not options.service:
                raise
            if not told:
                _log.warning("%s Waiting for one.", error)
            told = True
            watchdog.starting("Waiting for a display")
            clock.sleep(_DISPLAY_RETRY_MS)


def _first_screen(task: str | None) -> Callable[[Visit], Screen]:
    if task is None:
        return home
    if task not in (*INTROS, *GROUPS):
        raise BadInputError(f"There is no task called {task!r}. Choose from: {', '.join(INTROS)}.")
    return partial(intro, task=task)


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
