"""An optional log of everything shown and pressed, as JSON Lines."""

import json
import logging
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from hardware.clock import Clock
from kiosk.common.errors import BadInputError

_log = logging.getLogger(__name__)


class Trace:
    """Keeps nothing. `FileTrace` is the one that writes."""

    def note(self, event: str, t_ms: float | None = None, **fields: object) -> None:
        """Record an event that happened at `t_ms`, or now."""

    def close(self) -> None:
        """Finish writing."""


class FileTrace(Trace):
    """Appends to a file from a thread, so that a slow disk never holds up a frame."""

    def __init__(self, path: Path, clock: Clock) -> None:
        try:
            self._file = path.open("a", encoding="utf-8")
        except OSError as error:
            raise BadInputError(f"Cannot write the trace to {path}: {error.strerror}.") from error
        self._clock = clock
        self._in_order = threading.Lock()
        self._lines: SimpleQueue[dict[str, object] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write, name="trace", daemon=True)
        self._thread.start()

    def note(self, event: str, t_ms: float | None = None, **fields: object) -> None:
        with self._in_order:
            at = self._clock.ms() if t_ms is None else t_ms
            self._lines.put({"event": event, "t_ms": round(at, 3), **fields})

    def close(self) -> None:
        self._lines.put(None)
        self._thread.join()
        with suppress(OSError):
            self._file.close()

    def _write(self) -> None:
        failed = False
        while line := self._lines.get():
            if failed:
                continue
            try:
                self._file.write(json.dumps(line) + "\n")
                self._file.flush()
            except OSError as error:
                failed = True
                _log.warning("The trace ends here, since it cannot be written: %s", error.strerror)
