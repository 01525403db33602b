"""Heavy work, run in a low-priority process. A thread would share the frame loop's GIL."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from kiosk.errors import KioskError
from kiosk.progress import Progress

_T = TypeVar("_T")
# A function of a module's top level, or a `partial` of one, so that it can be sent to a process.
Work = Callable[[Progress], _T]


class Job(Generic[_T]):
    """Starts at once. Nothing here makes the caller wait."""

    def __init__(self, work: Work[_T]) -> None:
        self.share_done = 0.0
        self.outcome: Future[_T] = Future()
        self._cancelled = False
        self._process: subprocess.Popen[bytes] | None = None
        self._start(work)

    def cancel(self) -> None:
        self._cancelled = True
        if self._process:
            self._process.kill()

    def _start(self, work: Work[_T]) -> None:
        threading.Thread(target=self._follow, args=(work,), name="job", daemon=True).start()

    def _follow(self, work: Work[_T]) -> None:
        command = [sys.executable, "-P", "-m", __name__]
        kind = "error"
        value: Any = KioskError("The work was cut short. Please try again.")
        with (
            suppress(EOFError, OSError, pickle.UnpicklingError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process,
        ):
            self._process = process
            assert process.stdin
            assert process.stdout
            if self._cancelled:
                process.kill()
            pickle.dump(work, process.stdin)
            process.stdin.close()
            while (message := pickle.load(process.stdout))[0] == "progress":
                self.share_done = message[1]
            kind, value = message
        if kind == "error":
            self.outcome.set_exception(value)
        else:
            self.outcome.set_result(value)


def without_progress(call: Callable[..., _T], *arguments: object) -> Work[_T]:
    """For a call that cannot say how far it has come."""
    return partial(_ignoring_progress, partial(call, *arguments))


def _ignoring_progress(call: Callable[[], _T], progress: Progress) -> _T:
    return call()


def _serve() -> None:
    if sys.platform == "linux":
        with suppress(OSError):  # The service's raised priority is inherited.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
            os.setpriority(os.PRIO_PROCESS, 0, 19)
    os.umask(0o022)  # Others must be able to read an export.

    # Whatever a library prints must not get in among the messages.
    messages = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(kind: str, value: Any) -> None:
        messages.write(pickle.dumps((kind, value)))
        messages.flush()

    work = pickle.load(sys.stdin.buffer)
    try:
        send("result", work(lambda share: send("progress", share)))
    except Exception as error:
        with suppress(BrokenPipeError):
            send("error", KioskError(str(error) or repr(error)))


if __name__ == "__main__":
    _serve()
