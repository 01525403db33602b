"""The rest of a run: building the kiosk's parts, and turning its loop."""

import gc
import signal
import sqlite3
import sys
from argparse import Namespace
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress
from functools import partial

from hardware.card_image import running_image
from hardware.input_wait import InputWaiter, open_input_waiter
from hardware.keypads.plugged_in import has_number_keys
from hardware.machine import boot_id, fingerprint, is_a_pc
from hardware.message import E_
from hardware.sound import Sound
from hardware.sound_output import open_sound_output
from kiosk.app.build import build
from kiosk.app.devices import open_keypads, reopen_keypads
from kiosk.app.loop import App
from kiosk.app.routes import First
from kiosk.app.startup import Opened
from kiosk.common import atomic_folder
from kiosk.common.jobs import Job
from kiosk.exhibit.folder import NEEDED_AT_START, own_listing
from kiosk.play.services import Devices
from kiosk.play.speaker import Speaker
from kiosk.records.dating import note_boot
from kiosk.records.recorder import Recorder
from kiosk.records.recovery.copies import DATABASE_NAME
from kiosk.records.recovery.opening import Opener, Preparation
from kiosk.records.store import Store
from kiosk.settings.reading import SettingsError
from kiosk.staff.context import Staff
from kiosk.staff.machine import Machine

# How long another thread can keep the frame loop waiting for the GIL. Python's own 5 ms is most
# of a frame at 144 Hz.
_SWITCH_INTERVAL_S = 0.0005
_LONGEST_WAIT_FOR_FILES_S = 20  # After that the kiosk opens, and they appear when they are ready.


def run_kiosk(opened: Opened, options: Namespace, first: First | None = None) -> None:
    database = opened.paths.data / DATABASE_NAME
    if not options.service and database.exists():
        with suppress(sqlite3.Error):  # Run by hand, a newer database is a reason to stop.
            Store.read(database).close()
    with ExitStack() as stack:
        waiter = stack.enter_context(closing(open_input_waiter()))
        staff = _build(stack, opened, options, waiter)
        _tell_of_broken_settings(staff, opened.broken)
        loading = _load_files(staff) if _needs_files_first(staff) else None
        if loading and not staff.services.records.preparation:  # Whose progress must show at once.
            wait([loading], _LONGEST_WAIT_FOR_FILES_S)

        def finish_starting() -> None:
            if not loading:
                _load_files(staff)
            staff.live_settings.start_loading_collection()
            if options.service:
                opened.paths.remember_as_good(staff.services.settings)

        app = App(opened.display, staff, first, waiter.wait, once_shown=finish_starting)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: app.stop())
        sys.setswitchinterval(_SWITCH_INTERVAL_S)
        gc.freeze()
        gc.enable()
        app.run(opened.watchdog.feed)


def _build(stack: ExitStack, opened: Opened, options: Namespace, waiter: InputWaiter) -> Staff:
    """Open the real devices, and build the kiosk on them. `stack` closes them again."""
    settings, clock, monitor = opened.settings, opened.clock, opened.display.monitor
    opened.watchdog.starting("Checking the database")
    opener = Opener(opened.paths.data, Job)
    records = stack.enter_context(closing(Recorder(partial(_open_store, opener))))
    thread = stack.enter_context(ThreadPoolExecutor(1, "staff"))
    keypads = open_keypads(settings.keypad, clock, waiter, locked=options.service)
    stack.callback(keypads.close)
    sound = stack.enter_context(closing(Sound()))
    output = open_sound_output(sound, monitor, settings.sound.device)
    speaker = Speaker(sound, stack.enter_context(ThreadPoolExecutor(1, "speech")), output)
    devices = Devices(clock, keypads, records, speaker, opened.trace)
    reopen = partial(reopen_keypads, keypads, clock, waiter)
    machine = Machine(
        opened.paths,
        thread,
        opened.display.size,
        monitor,
        reopen,
        running_image(),
        keeps_own_time=is_a_pc() and not options.service,
        renderer=opened.display.renderer_name,
    )
    # A changed screen ends the program, and only a service is started again.
    watchers = [monitor.look] if options.service else []
    if opened.display.driver.lower() == "kmsdrm":  # Under a desktop, keys can come from elsewhere.
        watchers.append(lambda: keypads.look(has_number_keys()))
    return build(settings, devices, machine, options.seed, watchers)


def _tell_of_broken_settings(staff: Staff, broken: SettingsError | None) -> None:
    if broken:
        problem = broken.problems[0]
        told = E_("Using the last good settings, since in the file, {problem}.", problem=problem)
        staff.notices.report_setting("settings", told)


def _needs_files_first(staff: Staff) -> bool:
    """Whether the first screen needs a translation, or any file of the museum's."""
    settings = staff.services.settings
    is_english = settings.visitor.languages[0] == settings.staff.language == "en"
    return not is_english or bool(own_listing(staff.paths, settings, NEEDED_AT_START).files)


def _load_files(staff: Staff) -> Future[None]:
    staff.machine.thread.submit(atomic_folder.discard_drafts, staff.paths.config)
    return staff.maintenance.run_in_thread(staff.live_settings.load_files)


def _open_store(opener: Opener) -> Store | Preparation:
    store = opener.open()
    if isinstance(store, Preparation):
        return store
    try:
        store.claim(fingerprint())
        note_boot(store, boot_id())
    except BaseException:
        store.close()
        raise
    return store
