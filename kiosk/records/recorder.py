"""The kiosk's way to its database: every read and write happens off the frame loop."""

import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import TypeVar

from kiosk.records.store import Store
from kiosk.records.summary import Summary

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_MOST_UNSAVED = 5000


class Recorder:
    """Runs jobs one at a time, in the order given.

    A summary that cannot be committed waits in memory, and is tried again with the next one.
    """

    def __init__(self, store: Store, worker: Executor | None = None) -> None:
        self.fault = ""
        self._store = store
        self._worker = worker or ThreadPoolExecutor(1, "records")
        self._latest: Future[object] | None = None
        self._unsaved: dict[str, tuple[Summary, Callable[[], None]]] = {}

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def save(self, summary: Summary, when_committed: Callable[[], None]) -> None:
        def job(store: Store) -> None:
            self._unsaved[summary.session_id] = summary, when_committed
            if len(self._unsaved) > _MOST_UNSAVED:
                del self._unsaved[next(iter(self._unsaved))]
            self._flush(store)

        self.ask(job)

    def ask(self, job: Callable[[Store], _T]) -> Future[_T]:
        future = self._worker.submit(job, self._store)
        self._latest = future  # type: ignore[assignment]
        return future

    def close(self) -> None:
        self.ask(self._flush)
        self._worker.shutdown()
        self._store.close()

    def _flush(self, store: Store) -> None:
        try:
            for session_id, (summary, when_committed) in list(self._unsaved.items()):
                store.save(summary)
                del self._unsaved[session_id]
                when_committed()
        except sqlite3.Error as error:
            if not self.fault:
                _log.error("Results cannot be saved, and wait in memory: %s", error)
            self.fault = f"Results cannot be saved: {error}."
        else:
            self.fault = ""
