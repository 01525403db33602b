"""`span-kiosk doctor`."""

import logging
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from hardware import health
from hardware.clock import Clock
from hardware.display import Display
from hardware.sound import Sound
from kiosk import checks
from kiosk.checks import Finding, Level
from kiosk.commands.devices import open_display, open_keypads
from kiosk.errors import KioskError
from kiosk.places import Places
from kiosk.projector import Projector
from kiosk.settings.model import Settings
from kiosk.tasks.digit_span import DigitSpan, Rules
from kiosk.timing.flips import VoidRule

_TRIAL = Rules(rate_ms=400, start_length=12)


def main(options: Namespace) -> int:
    places = Places.from_options(options)
    settings = places.settings()
    logging.disable(logging.WARNING)  # The findings say it all.
    failed = False
    for finding in _examine(places, settings):
        print(f"{finding.level:<5}{finding.area}: {finding.detail}", flush=True)
        if finding.mend:
            print(f"     Mend: {finding.mend}")
        failed = failed or finding.level is Level.FAIL
    return int(failed)


def _examine(places: Places, settings: Settings) -> Iterator[Finding]:
    clock = Clock()
    # The keypads are read meanwhile, as they are in a game.
    with closing(open_keypads(settings.keypad, clock, locked=True)) as keypads:
        try:
            with closing(open_display(windowed=False)) as display:
                yield from _check_display(display, clock)
        except KioskError as error:
            mend = (
                "Stop a kiosk that is running. With no desktop, this user needs the groups video "
                "and render, and the packages libegl1, libgles2, libgbm1 and libgl1-mesa-dri."
            )
            yield Finding("Display", Level.FAIL, str(error), mend)
            clock.sleep(1500)
        yield from checks.check_keypads(keypads.pads)
    with closing(Sound()) as sound:
        yield checks.check_sound(sound)
    yield checks.check_disk(places.data)
    yield checks.check_database(places.data)
    yield checks.check_clock(clock.now(), health.time_source())
    yield checks.check_power()


def _check_display(display: Display, clock: Clock) -> Iterator[Finding]:
    width, height = display.size
    yield Finding("Display", Level.OK, f"{width}x{height} through {display.driver}.")
    if display.driver.lower() == "kmsdrm" and health.unreadable_input_devices():
        detail = "USB keypads cannot be read."
        yield Finding("Keypads", Level.FAIL, detail, "Add this user to the group input.")
    projector = Projector(display, clock)
    calibration = projector.calibrate()
    yield checks.check_grade(calibration)
    report = projector.rehearse(DigitSpan(_TRIAL, 0).begin(), calibration, VoidRule.MISSED_FRAME)
    if report.void:
        mend = "Close other programs, check the power supply and cooling, or try 1280x720."
        yield Finding("Timing", Level.FAIL, f"A test trial was voided: {report.void}.", mend)
    else:
        worst = f"{report.worst_onset_error_ms:.2f} ms"
        yield Finding("Timing", Level.OK, f"A 12-digit trial ran clean; worst onset error {worst}.")
