"""Caps on a job's memory and time, so that no file that someone brought can take the machine."""

import multiprocessing
import os
import signal
import sys

_MOST_BYTES = 1 << 30  # Of address space, of which Python and its libraries take about a third.


def limit_this_job(cpu_s: float) -> None:
    """From now it has `cpu_s`, and is ended after that. Outside a job, it does nothing."""
    if sys.platform != "linux" or not multiprocessing.parent_process():
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    if soft == resource.RLIM_INFINITY or soft > _MOST_BYTES:
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, hard))
    signal.setitimer(signal.ITIMER_PROF, cpu_s)  # Its signal ends a process even inside C or Rust.
    if not os.environ.get("SPAN_KIOSK_DEBUG"):
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123 (not a path on Windows)
            os.dup2(nowhere.fileno(), 2)  # Libraries print as they fail. The caller says why.
