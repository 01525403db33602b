"""When to take a snapshot, and to drop full records that have been kept long enough."""

import logging
import math
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from hardware.clock import Clock
from kiosk.records.erasing import expire_full_records
from kiosk.records.recorder import Recorder
from kiosk.records.snapshots import take_snapshot
from kiosk.records.store import DATABASE_NAME, Store
from kiosk.upkeep.jobs import Job, Work, without_progress

_log = logging.getLogger(__name__)
_ASK_AGAIN_MS = 10_000


class Backups:
    """Asks whether anything has changed, and if so starts a job. Nothing here waits."""

    def __init__(
        self,
        data: Path,
        clock: Clock,
        records: Recorder,
        start_job: Callable[[Work[Any]], Job[Any]],
    ) -> None:
        self.keep_trials_days = 0
        self.found_damage = False
        self._data = data
        self._clock = clock
        self._records = records
        self._start_job = start_job
        self._asking: Future[int | None] | None = None
        self._job: Job[bool] | None = None
        self._change: int | None = None  # The database's count that the job will have copied.
        self._expired_before: date | None = None
        self._next_ms = -math.inf

    def tend(self) -> None:
        """Take the next step. Call it only while nobody is playing."""
        if self._job:
            if self._job.outcome.done():
                self._ended(self._job.outcome)
                self._job = None
        elif self._asking:
            if self._asking.done():
                self._answered(None if self._asking.exception() else self._asking.result())
                self._asking = None
        elif self._clock.ms() >= self._next_ms:
            self._asking = self._records.ask(_change_not_copied)

    def soon(self) -> None:
        self._next_ms = -math.inf

    def interrupt(self) -> None:
        self._asking = None
        if self._job and not self._job.outcome.done():
            self._job.cancel()
            self._job = None

    def _answered(self, change: int | None) -> None:
        self._change, expiry = change, self._expiry()
        if change or expiry != self._expired_before:
            self._job = self._start_job(without_progress(_tidy_and_copy, self._data, expiry))
        else:
            self._next_ms = self._clock.ms() + _ASK_AGAIN_MS

    def _expiry(self) -> date | None:
        """Full records from before this day are to go. None: keep them all, for now."""
        if not (self.keep_trials_days and self._clock.trusted):
            return None
        return self._clock.now().date() - timedelta(self.keep_trials_days)

    def _ended(self, outcome: Future[bool]) -> None:
        megabytes = 0.0
        with suppress(OSError):
            megabytes = (self._data / DATABASE_NAME).stat().st_size / 1e6
        # The larger the file, the rarer its copies, so that they do not wear out the card.
        self._next_ms = self._clock.ms() + (10 + megabytes) * 60_000
        self._expired_before = self._expiry()
        if error := outcome.exception():
            _log.warning("No snapshot could be taken: %s", error)
        elif not outcome.result():
            self.found_damage = True
        elif change := self._change:
            self._records.ask(lambda store: store.set_fact("snapshot", change))


def _change_not_copied(store: Store) -> int | None:
    change: int | None = store.fact("change")
    return None if change == store.fact("snapshot") else change


def _tidy_and_copy(data: Path, expiry: date | None) -> bool:
    if not (data / DATABASE_NAME).exists():
        return True
    if expiry:
        expire_full_records(data, expiry)
    return take_snapshot(data)
