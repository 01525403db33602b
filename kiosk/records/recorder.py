"""The kiosk's way to its database: every read and write happens off the frame loop."""

import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

from kiosk.errors import KioskError
from kiosk.records.store import Store
from kiosk.records.summary import Summary

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_MOST_UNSAVED = 5000


class Recorder:
    """Runs jobs one at a time, in the order given.

    Visitors can play whatever becomes of the disk. A write that cannot be committed waits in
    memory and is tried again with the next. While the database cannot even be opened, queries
    go to an empty one in memory.
    """

    def __init__(self, open_store: Callable[[], Store], worker: Executor | None = None) -> None:
        self.fault = ""
        self._open_store: Callable[[], Store] | None = open_store
        self._store = Store.open(":memory:")
        self._worker = worker or ThreadPoolExecutor(1, "records")
        self._latest: Future[Any] | None = None
        self._unsaved: dict[str, tuple[Callable[[Store], object], Summary | None]] = {}
        self._flush()

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    @property
    def waiting(self) -> int:
        return len(self._unsaved)

    @property
    def unsaved(self) -> list[Summary]:
        return [summary for _, summary in self._unsaved.copy().values() if summary]

    def save(self, summary: Summary, when_committed: Callable[[], None]) -> None:
        def write(store: Store) -> None:
            store.save(summary)
            when_committed()

        self.keep(summary.session_id, write, summary)

    def keep(
        self, key: str, write: Callable[[Store], object], summary: Summary | None = None
    ) -> None:
        """Write now or, failing that, later. A later write with the same key replaces it."""

        def job(store: Store) -> None:
            self._unsaved[key] = write, summary
            if len(self._unsaved) > _MOST_UNSAVED:
                del self._unsaved[next(iter(self._unsaved))]
            self._flush()

        self.ask(job)

    def retry(self) -> None:
        self.ask(lambda store: self._flush())

    def forget_unsaved(self) -> None:
        self.ask(lambda store: self._unsaved.clear())

    def ask(self, job: Callable[[Store], _T]) -> Future[_T]:
        future = self._latest = self._worker.submit(lambda: job(self._store))
        return future

    def close(self) -> None:
        self.retry()
        self._worker.shutdown()
        self._store.close()

    def _flush(self) -> None:
        try:
            if self._open_store:
                stand_in, self._store = self._store, self._open_store()
                self._open_store = None
                stand_in.close()
            for key, (write, _) in list(self._unsaved.items()):
                write(self._store)
                del self._unsaved[key]
        except (sqlite3.Error, OSError, KioskError) as error:
            fault = f"Results cannot be saved: {str(error).rstrip('.')}."
            if not self.fault:
                _log.error("%s Visitors can play, and their results wait in memory.", fault)
            self.fault = fault
        else:
            self.fault = ""
