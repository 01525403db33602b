"""The wires of a 4x3 keypad on a gpio-sim chip. Presses each key written to /run/keypad.

A key that follows "!" is only tapped, after a pause in which the keypad comes to rest.

gpio-sim cannot join two lines. So this wakes whenever the kernel reports a change of a row, ahead
of the scanner, and pulls the held key's column down for as long as its row is driven low.
"""

import fcntl
import os
import select
import struct
import time
from pathlib import Path

_ROWS, _COLUMNS = (5, 6, 13, 19), (12, 16, 20)
_KEYS = "123456789*0#"
_PRESS, _TAP = (0.1, 0.1), (0.73, 0.04)  # Seconds before it, and seconds held.
# From the kernel's gpio.h.
_GET_LINE, _WATCH_LINE, _OUTPUT = 0xC100B405, 0xC100B406, 1 << 3
_LINE = struct.Struct("64xI4xQ176x")  # Offset and flags.


def _make_chips():
    """The header is not chip 0, as under some Pi 5 kernels. Gives its device and its controls."""
    device = Path("/sys/kernel/config/gpio-sim/pi")
    for bank, label in enumerate(("gpio-brcmstb", "pinctrl-rp1")):
        folder = device / f"bank{bank}"
        folder.mkdir(parents=True)
        (folder / "label").write_text(label)
        (folder / "num_lines").write_text("54")
    (device / "live").write_text("1")
    name, chip = (path.read_text().strip() for path in (device / "dev_name", folder / "chip_name"))
    return os.open(f"/dev/{chip}", os.O_RDONLY), Path("/sys/devices/platform", name, chip)


def _hold(chip, controls, row, column, seconds):
    value, pull = controls / f"sim_gpio{row}/value", controls / f"sim_gpio{column}/pull"
    release = time.monotonic() + seconds
    while (left := release - time.monotonic()) > 0:
        _, flags = _LINE.unpack(fcntl.ioctl(chip, _GET_LINE, _LINE.pack(row, 0)))
        low = flags & _OUTPUT and value.read_text().strip() == "0"
        pull.write_text("pull-down" if low else "pull-up")
        if select.select([chip], [], [], left)[0]:
            os.read(chip, 1 << 16)
    pull.write_text("pull-up")


def main():
    chip, controls = _make_chips()
    for row in _ROWS:
        fcntl.ioctl(chip, _WATCH_LINE, _LINE.pack(row, 0))
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
    os.mkfifo("/run/keypad")
    keys = os.open("/run/keypad", os.O_RDWR)
    while key := os.read(keys, 1).decode():
        pause, hold = _TAP if key == "!" else _PRESS
        key = os.read(keys, 1).decode() if key == "!" else key
        time.sleep(pause)
        row, column = divmod(_KEYS.index(key), len(_COLUMNS))
        _hold(chip, controls, _ROWS[row], _COLUMNS[column], hold)


main()
