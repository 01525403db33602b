"""`span-kiosk doctor`."""

import logging
import math
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame

from hardware import health
from hardware.clock import Clock
from hardware.display import Display
from hardware.doorbell import Doorbell
from hardware.sound import Sound
from kiosk import checks
from kiosk.checks import Finding, Level
from kiosk.commands.devices import open_display, open_keypads
from kiosk.errors import KioskError
from kiosk.places import Places
from kiosk.projector import Projector
from kiosk.settings.model import Settings
from kiosk.tasks.digit_span import DigitSpan, Rules
from kiosk.timing.rehearsal import Rehearsal
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import header

_TRIAL = Rules(rate_ms=400, start_length=12)


def main(options: Namespace) -> int:
    places = Places.from_options(options)
    settings = places.settings()
    logging.disable(logging.WARNING)  # The findings say it all.
    failed = False
    for finding in _examine(places, settings, options.picture):
        print(f"{finding.level:<5}{finding.area}: {finding.detail}", flush=True)
        if finding.mend:
            print(f"     Mend: {finding.mend}")
        failed = failed or finding.level is Level.FAIL
    return int(failed)


def _examine(places: Places, settings: Settings, picture: Path | None) -> Iterator[Finding]:
    clock = Clock()
    # The keypads are read meanwhile, as they are in a game.
    with closing(open_keypads(settings.keypad, clock, Doorbell(), locked=True)) as keypads:
        try:
            with closing(open_display(windowed=False)) as display:
                yield from _check_display(display, clock, picture)
        except KioskError as error:
            mend = (
                "Stop a kiosk that is running. With no desktop, this user needs the groups video "
                "and render, and the packages libegl1, libgles2, libgbm1 and libgl1-mesa-dri."
            )
            yield Finding("Display", Level.FAIL, str(error), mend)
            clock.sleep(1500)
        yield from checks.check_keypads(keypads.pads)
    with closing(Sound()) as sound:
        yield checks.check_sound(sound.available, sound.can_speak)
    yield checks.check_disk(places.data)
    yield checks.check_database(places.data)
    yield checks.check_clock(clock.now(), health.time_source())
    yield checks.check_power()


def _check_display(display: Display, clock: Clock, picture: Path | None) -> Iterator[Finding]:
    width, height = display.size
    yield Finding("Display", Level.OK, f"{width}x{height} through {display.driver}.")
    if display.driver.lower() == "kmsdrm" and health.unreadable_input_devices():
        detail = "USB keypads cannot be read."
        yield Finding("Keypads", Level.FAIL, detail, "Add this user to the group input.")
    projector = Projector(display, clock)
    calibration = projector.calibrate()
    yield checks.check_grade(calibration)
    trial = projector.rehearse(DigitSpan(_TRIAL, 0).begin(), calibration)
    if trial.report.void:
        mend = "Close other programs, check the power supply and cooling, or try 1280x720."
        yield Finding("Timing", Level.FAIL, f"A test trial was voided: {trial.report.void}.", mend)
    else:
        figures = (
            "A 12-digit trial ran clean. Worst onset error "
            f"{trial.report.worst_onset_error_ms:.2f} ms, "
            f"drift at the last digit {trial.drift_ms:+.2f} ms, CPU "
            f"{trial.cpu_ms_a_second:.0f} ms a second."
        )
        yield Finding("Timing", Level.OK, figures)
    yield Finding("Frame intervals", Level.OK, _bars(trial))
    if picture:
        try:
            pygame.image.save(projector.picture(partial(_draw_intervals, trial)), picture)
        except (OSError, pygame.error) as error:
            yield Finding(
                "Picture",
                Level.FAIL,
                f"Cannot write {picture}: {error}.",
                "Name a .png file in a folder that exists.",
            )


def _bars(trial: Rehearsal) -> str:
    counts = trial.histogram
    tallest = max(counts.values(), default=1)
    bars = (
        f"{ms:>9} ms {'#' * math.ceil(40 * count / tallest)} {count}"
        for ms, count in counts.items()
    )
    return "\n".join([f"{len(trial.intervals_ms)} frames", *bars])


def _draw_intervals(trial: Rehearsal, page: Page) -> None:
    """Each frame as a bar, in the order shown, under a line at one refresh."""
    theme, period, intervals = page.theme, trial.report.calibration.period_ms, trial.intervals_ms
    header(
        page, "Frame intervals", checks.check_grade(trial.report.calibration).detail.split(":")[0]
    )
    page.box(page.body)
    scale, plot = page.body.inset(20, 24).columns(84, 0, gap=10)
    top = max([2 * period, *intervals])
    for interval, column in zip(intervals, plot.grid(max(1, len(intervals)), 1), strict=False):
        height = plot.h * interval / top
        page.box(
            column._replace(y=plot.bottom - height, h=height),
            theme.wrong if interval > 1.5 * period else theme.bar,
            0,
        )
    for ms in (0, period, top):
        y = plot.bottom - plot.h * ms / top
        page.box(
            Rect(plot.x, y - 0.75, plot.w, 1.5), theme.accent if ms == period else theme.dim, 0
        )
        page.text(f"{ms:.1f} ms", Rect(scale.x, y - 11, scale.w, 22), 18, theme.dim, align="right")
