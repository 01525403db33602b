"""What Linux tells of a running process."""

import time
from contextlib import suppress
from pathlib import Path


def open_files() -> dict[int, Path]:
    """This process's descriptors, including those that SDL opened, and what each one is."""
    found = {}
    for link in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            found[int(link.name)] = link.readlink()
    return found


def cpu_ms(pid: int) -> float:
    """Of all its threads."""
    # The id of a process's CPU clock, as clock_getcpuclockid(3) makes it.
    return 1000 * time.clock_gettime(~pid << 3 | 2)


def peak_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
