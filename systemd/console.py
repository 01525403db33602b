"""Hold the screen on the first console and turn SysRq off, or undo both. Needs root."""

import fcntl
import os
import sys
from pathlib import Path

# From the kernel's vt.h.
_ACTIVATE, _WAIT_ACTIVE, _LOCK_SWITCH, _UNLOCK_SWITCH = 0x5606, 0x5607, 0x560B, 0x560C
_SYSRQ = Path("/proc/sys/kernel/sysrq")
_SYSRQ_BEFORE = Path("/run/span-kiosk-sysrq")


def _lock(console: int) -> None:
    if _SYSRQ.exists():
        _SYSRQ_BEFORE.write_text(_SYSRQ.read_text())
        _SYSRQ.write_text("0")
    fcntl.ioctl(console, _UNLOCK_SWITCH)
    fcntl.ioctl(console, _ACTIVATE, 1)
    fcntl.ioctl(console, _WAIT_ACTIVE, 1)
    fcntl.ioctl(console, _LOCK_SWITCH)


def _unlock(console: int) -> None:
    fcntl.ioctl(console, _UNLOCK_SWITCH)
    if _SYSRQ_BEFORE.exists():
        _SYSRQ.write_text(_SYSRQ_BEFORE.read_text())


if __name__ == "__main__":
    action = {("lock",): _lock, ("unlock",): _unlock}.get(tuple(sys.argv[1:]))
    if action is None:
        sys.exit("Usage: console.py lock|unlock")
    action(os.open("/dev/tty1", os.O_RDWR | os.O_NOCTTY))
