"""Putting the kiosk together: for the program, the gallery and the tests alike."""

from collections.abc import Callable, Sequence

from kiosk.play.services import Devices, Services
from kiosk.play.visit import Visit
from kiosk.records.classes import Class, open_class
from kiosk.records.recorder import Recorder
from kiosk.settings.model import Settings
from kiosk.staff.access.pins import Pins
from kiosk.staff.context import Staff
from kiosk.staff.health.notices import Notices
from kiosk.staff.machine import Machine
from kiosk.staff.maintenance.idle import IdleMaintenance
from kiosk.staff.settings.clock_keeper import ClockKeeper
from kiosk.staff.settings.live import LiveSettings
from kiosk.staff.settings.screen_sleep import ScreenSleep
from kiosk.staff.sticks.watcher import StickWatcher


def build(
    settings: Settings,
    devices: Devices,
    machine: Machine,
    fixed_seed: int | None = None,
    watchers: Sequence[Callable[[], None]] = (),
) -> Staff:
    """The whole kiosk, but for its exhibit's files, which `live_settings.load_files` reads.

    Each of `watchers` is called once a second while nobody is playing.
    """
    notices, sticks = Notices(), StickWatcher()
    services = Services(settings, devices, fixed_seed, notices, _open_class(devices.records))
    if devices.records.preparation:
        devices.records.keep(
            "class", lambda store: setattr(services, "open_class", open_class(store))
        )
    clock_keeper = ClockKeeper(devices.clock, machine.paths.data, machine.keeps_own_time)
    screen_sleep = ScreenSleep(machine.paths.data, machine.monitor)
    watchers = [sticks.look, screen_sleep.look, *watchers]
    return Staff(
        services,
        machine,
        Pins(machine.paths.data, devices.clock),
        notices,
        clock_keeper,
        sticks,
        IdleMaintenance(services, machine, notices, clock_keeper, watchers),
        LiveSettings(services, machine, notices),
        screen_sleep,
        Visit(services, is_staff=True),
    )


def _open_class(records: Recorder) -> Class | None:
    """The class that was left open. If it cannot be read, the recorder has the file repaired."""
    asked = records.ask(open_class)
    return None if asked.exception() else asked.result()
