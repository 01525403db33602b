"""The frame loop at 1080p under Xvfb: work per frame, key to picture, and CPU at rest."""

import mmap
import os
import random
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

import pygame

from hardware.display import Display
from hardware.keypads.keyboard import Keyboard
from tests.benchmarks.measures import cpu_ms, p99, spread
from tests.support.fakes import SimClock, SimDisplay
from tests.support.process import KioskProcess, Pty, start_xvfb
from tests.support.rig import Rig
from tests.support.summaries import filled, history


class TimedDisplay(Display):
    """Really draws, keeps a simulated refresh, and notes the CPU time that each real flip takes."""

    reported_hz = 60

    def __init__(self, clock):
        super().__init__()
        refresh, flip = SimDisplay(clock), self.present
        self.vblank, self.flip_us = refresh.vblank, 0

        def present():
            began = time.thread_time()
            flip()
            refresh.present()
            self.flip_us += 1e6 * (time.thread_time() - began)

        self.present = present

    def cost(self, turn):
        """The CPU time of one turn of a loop: without its flip, and with it."""
        self.flip_us, began = 0, time.thread_time()
        turn()
        total = 1e6 * (time.thread_time() - began)
        return total - self.flip_us, total


def work_per_frame(folder):
    clock = SimClock()
    filled(folder, history(500), folder.name)
    with closing(TimedDisplay(clock)) as display:
        k = Rig(
            folder,
            "[digit_span]\nstart_length = 12",
            clock=clock,
            display=display,
            pads=[Keyboard(clock)],
            layout=False,
        )
        texture = display.texture(pygame.Surface((330, 700), pygame.SRCALPHA))

        def bare_turn():
            pygame.event.get()
            display.clear((16, 22, 42))
            texture.draw(None, (795, 190, 330, 700))
            display.present()

        bare, presenting, screens = [], [], defaultdict(list)

        def dwell(seconds):
            """Everything done in each sixtieth of a second, the screen's first drawing included."""
            for _ in range(60 * seconds):
                until, spent = clock.ms() + 1000 / 60, 0
                while clock.ms() < until:
                    spent += display.cost(k.step)[0]
                screens[k.screen].append(spent)

        def press(keys, seconds):
            for key in keys:
                k.pad.waiting.append(k.key(key))
                dwell(seconds)

        dwell(10)
        press("1", 15)
        for _ in range(2):
            k.press("#").until(lambda: k.trace.lines[-1]["event"] == "onset")
            while k.screen == "present":
                presenting.append(display.cost(k.step))
            bare += [display.cost(bare_turn) for _ in range(400)]
            press("1234#", 1)
        press("#11*2#**513", 3)
        k.close()
    for label, column in (("without", 0), ("with", 1)):
        ours, theirs = ([cost[column] for cost in costs] for costs in (presenting, bare))
        print(
            f"CPU per presented frame {label} the flip, median / p99 in us: kiosk "
            f"{median(ours):.0f} / {p99(ours):.0f},"
            f" bare {median(theirs):.0f} / {p99(theirs):.0f}, ratio at p99 "
            f"{p99(ours) / p99(theirs):.1f}"
        )
    busiest = max(screens, key=lambda name: p99(screens[name]))
    longest = max(map(max, screens.values())) / 1000
    print(
        f"Busiest of {len(screens)} screens: {busiest}, p99 "
        f"{p99(screens[busiest]) / 1000:.2f} ms a frame; longest frame {longest:.1f} ms"
    )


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
        work_per_frame(folder / "frames")
        key_to_picture(folder, environment, folder / "Xvfb_screen0")
        cpu_at_rest(folder, environment)


if __name__ == "__main__":
    main()
