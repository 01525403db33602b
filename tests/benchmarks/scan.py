"""Does the GPIO scanner keep its rate while the display blocks in a flip?

The real scanner thread reads mock pins with a key held, while the main thread sleeps or flips.
It uses the display it is given, and Xvfb if there is none.
"""

import logging
import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from hardware.clock import Clock
from hardware.display import Display
from hardware.keypads.matrix import MatrixKeypad
from tests.benchmarks.measures import WITH_GL
from tests.support.matrix import COLUMNS, ROWS, SIXTEEN, ModelPad
from tests.support.process import start_xvfb


def main():
    clock = Clock()
    logging.disable()  # The held key is reported as stuck.
    sys.setswitchinterval(0.0005)
    with ExitStack() as stack:
        if "DISPLAY" not in os.environ and not Path("/dev/dri").exists():
            # Without OpenGL, a flip under Xvfb does not wait.
            os.environ.update(stack.enter_context(start_xvfb()) | WITH_GL)
        display = stack.enter_context(closing(Display()))
        pad = ModelPad(clock.ms)
        pad.press("5", clock.ms(), 1e9)
        keypad = stack.enter_context(
            closing(MatrixKeypad(ROWS, COLUMNS, SIXTEEN, 20, clock, pad.factory))
        )
        keypad.start()
        waits = {
            "sleeping": lambda: clock.sleep(16),
            "the kiosk's flip": display.present,
            "pygame's own flip": display._renderer.present,
        }
        rates = {name: [] for name in waits}
        for _ in range(5):
            for name, wait in waits.items():
                scans, began = keypad.scans, clock.ms()
                while clock.ms() - began < 1000:
                    display.clear((0, 0, 0))
                    wait()
                rates[name].append(1000 * (keypad.scans - scans) / (clock.ms() - began))
        print(f"Scans a second on {display.driver}, median (least to most) of five runs in turn:")
        for name, found in rates.items():
            ratio = median(found) / median(rates["sleeping"])
            spread = f"({min(found):.0f}-{max(found):.0f})"
            print(f"  {name:<18}{median(found):4.0f} {spread}  {ratio:.2f}x")


if __name__ == "__main__":
    main()
