"""The frame loop at 1080p under Xvfb: work per frame, key to picture, and CPU at rest."""

import mmap
import os
import random
import tempfile
import time
from contextlib import closing
from pathlib import Path

from hardware.processes import cpu_ms
from tests.benchmarks.frames import work_per_frame
from tests.benchmarks.measures import spread
from tests.support.process import KioskProcess, Pty, start_xvfb


def key_to_picture(folder, environment, screen_file):
    """From a byte on the serial line to a change in the X server's own frame buffer."""
    pty, dice, delays = Pty(folder / "keypad"), random.Random(1), []
    settings = f'[digit_span]\nstart_length = 2\n[keypad.serial]\nport = "{pty.link}"'
    with (
        closing(KioskProcess(folder, settings, "--task", "digit-span", env=environment)) as kiosk,
        screen_file.open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
    ):
        kiosk.next("screen", name="intro")
        kiosk.watch(pty.send)
        band = slice(1920 * 4 * 600, 1920 * 4 * 604)
        for key in "7*" * 30:
            time.sleep(dice.uniform(0.1, 0.15))
            before, began = pixels[band], time.monotonic()
            pty.send(key)
            while pixels[band] == before:
                assert time.monotonic() - began < 5, "the picture never changed"
                time.sleep(0.0005)
            delays.append(1000 * (time.monotonic() - began))
    pty.unplug()
    print(f"Serial key to changed picture, ms: {spread(delays, 1)}")


def cpu_at_rest(folder, environment):
    for label, settings in (("moving", ""), ("still", "[look]\nreduced_motion = true")):
        with closing(KioskProcess(folder, settings, env=environment)) as kiosk:
            kiosk.next("screen", name="attract")
            time.sleep(8)  # Its chores come first.
            shares = []
            for _ in range(3):
                before = cpu_ms(kiosk.process.pid)
                time.sleep(4)
                shares.append((cpu_ms(kiosk.process.pid) - before) / 40)
        print(f"CPU on the {label} attract screen, % of a core: {spread(shares, 1)}")


def main():
    with (
        tempfile.TemporaryDirectory() as name,
        start_xvfb("1920x1080", "-fbdir", name) as environment,
    ):
        folder = Path(name)
        os.environ.update(environment, SDL_AUDIODRIVER="dummy")
        work_per_frame(folder)
        key_to_picture(folder, environment, folder / "Xvfb_screen0")
        cpu_at_rest(folder, environment)


if __name__ == "__main__":
    main()
