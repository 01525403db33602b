"""What the benchmarks read from a running process, and how they print it."""

from pathlib import Path
from statistics import median, quantiles


def cpu_ms(pid):
    """Of all its threads."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def peak_mib(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def spread(values, places):
    if not values:
        return "none"
    return f"{median(values):.{places}f} ({min(values):.{places}f} to {max(values):.{places}f})"


def p99(values):
    return quantiles(values, n=100, method="inclusive")[98]


def middle_and_tail(values):
    return f"{median(values):.1f} / {p99(values):.1f}" if values else "none"
