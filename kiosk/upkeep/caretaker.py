"""The chores that are done while nobody is playing, and the news for staff."""

import logging
import math
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from hardware import health, system_bus
from hardware.clock import Clock
from hardware.machine import boot_id
from hardware.sticks import usb_disks
from kiosk.checks import Finding, Level, check_disk
from kiosk.files import replace_file
from kiosk.places import Places
from kiosk.records.erasing import expire_full_records
from kiosk.records.recorder import Recorder
from kiosk.records.snapshots import take_snapshot
from kiosk.records.store import DATABASE_NAME, Store
from kiosk.upkeep.jobs import Job, Work, without_progress
from kiosk.upkeep.pins import Pins

_log = logging.getLogger(__name__)
_LOOK_EVERY_MS = 1000
_LOOKS_A_CHECK = 60
_QUIET_BEFORE_SNAPSHOT_MS = 3000


class Caretaker:
    def __init__(
        self,
        places: Places,
        clock: Clock,
        records: Recorder,
        chores: Executor,
        start_job: Callable[[Work[Any]], Job[Any]] = Job,
    ) -> None:
        self.places = places
        self.pins = Pins(places.data, clock)
        self.chores = chores  # For calls that block but take little CPU.
        self.start_job = start_job
        self.notices: dict[str, Finding] = {}
        self.stick_arrived = False
        self.keep_trials_days = 0
        self._expired_before: date | None = None
        self._clock = clock
        self._records = records
        self._set_by_staff = places.data / "clock-set-in-boot"
        self._staff_set_clock = False
        self._disks = usb_disks()
        self._looks = 0
        self._next_look_ms = 0.0
        self._resting_since: float | None = None
        self._looking: Future[None] | None = None
        self._snapshot: Job[bool] | None = None
        self._snapshot_due: Future[int | None] | None = None
        self._copying_change: int | None = None
        self._next_snapshot_ms = -math.inf
        self._check()

    @property
    def needs_staff(self) -> bool:
        return bool(self._records.fault or self.notices)

    @property
    def busy(self) -> bool:
        return self._looking is not None and not self._looking.done()

    def begin(self, chore: Callable[[], None]) -> Future[None]:
        """Start a chore that a presentation should wait for."""
        self._looking = self.chores.submit(chore)
        return self._looking

    def notify(self, subject: str, problems: Sequence[str]) -> None:
        """Tell staff of problems with the settings or their files, or that there are none now."""
        self.notices.pop(subject, None)
        for problem in problems[:1]:
            _log.error("%s", problem)
            self.notices[subject] = Finding("Settings", Level.FAIL, problem)

    def rest(self) -> None:
        """Call at every turn of the loop on the attract screen."""
        now = self._clock.ms()
        if self._resting_since is None:
            self._resting_since = now
        if now >= self._next_look_ms and not self.busy:
            self._next_look_ms = now + _LOOK_EVERY_MS
            self.begin(self._look)
            if now - self._resting_since >= _QUIET_BEFORE_SNAPSHOT_MS:
                self._tend_snapshots(now)

    def wake(self) -> None:
        """Someone is here, so nothing heavy may go on."""
        self._resting_since = self._snapshot_due = None
        if self._snapshot and not self._snapshot.outcome.done():
            self._snapshot.cancel()
            self._snapshot = None

    def forget_sticks(self) -> None:
        """Staff have dealt with whatever is plugged in now."""
        self.stick_arrived = False
        self._disks = usb_disks()

    def snapshot_soon(self) -> None:
        self._next_snapshot_ms = -math.inf

    def set_clock(self, moment: datetime) -> None:
        """Blocks. The clock is then trusted until the machine is switched off."""
        system_bus.set_time(moment)
        self._clock.trusted = self._staff_set_clock = True
        with suppress(OSError):
            replace_file(self._set_by_staff, boot_id().encode())

    def time_source(self) -> str | None:
        """Blocks."""
        with suppress(OSError):
            self._staff_set_clock |= self._set_by_staff.read_bytes() == boot_id().encode() != b""
        return health.time_source() or ("staff's setting" if self._staff_set_clock else None)

    def _look(self) -> None:
        before, self._disks = self._disks, usb_disks()
        self.stick_arrived = bool(self._disks - before) or (
            self.stick_arrived and bool(self._disks)
        )
        self._looks += 1
        if self._looks % _LOOKS_A_CHECK == 0:
            self._check()
            if self._records.fault:
                self._records.retry()

    def _check(self) -> None:
        self._clock.trusted = self.time_source() is not None
        disk = check_disk(self.places.data)
        if disk.level is Level.OK:
            self.notices.pop("disk", None)
        else:
            if "disk" not in self.notices:
                _log.warning("%s %s", disk.detail, disk.mend)
            self.notices["disk"] = disk

    def _tend_snapshots(self, now: float) -> None:
        if self._snapshot:
            if self._snapshot.outcome.done():
                self._snapshot_ended(self._snapshot.outcome, now)
                self._snapshot = None
        elif self._snapshot_due:
            if self._snapshot_due.done():
                self._copying_change = (
                    None if self._snapshot_due.exception() else self._snapshot_due.result()
                )
                if self._copying_change or self._expiry() != self._expired_before:
                    self._snapshot = self.start_job(
                        partial(
                            without_progress,
                            partial(_tidy_and_copy, self.places.data, self._expiry()),
                        )
                    )
                else:
                    self._next_snapshot_ms = now + 10_000
                self._snapshot_due = None
        elif now >= self._next_snapshot_ms:
            self._snapshot_due = self._records.ask(_change_not_copied)

    def _expiry(self) -> date | None:
        """Full records from before this day are to go. None: keep them all, for now."""
        if not (self.keep_trials_days and self._clock.trusted):
            return None
        return self._clock.now().date() - timedelta(self.keep_trials_days)

    def _snapshot_ended(self, outcome: Future[bool], now: float) -> None:
        megabytes = 0.0
        with suppress(OSError):
            megabytes = (self.places.data / DATABASE_NAME).stat().st_size / 1e6
        # The larger the file, the rarer its copies, so that they do not wear out the card.
        self._next_snapshot_ms = now + (10 + megabytes) * 60_000
        self._expired_before = self._expiry()
        if error := outcome.exception():
            _log.warning("No snapshot could be taken: %s", error)
        elif outcome.result():
            if change := self._copying_change:
                self._records.ask(lambda store: store.set_fact("snapshot", change))
        else:
            mend = "Restart the kiosk: it recovers from a snapshot."
            self.notices["damage"] = Finding(
                "Records", Level.FAIL, "The database is damaged.", mend
            )
            _log.error("The database is damaged. %s", mend)


def _change_not_copied(store: Store) -> int | None:
    change: int | None = store.fact("change")
    return None if change == store.fact("snapshot") else change


def _tidy_and_copy(data: Path, expiry: date | None) -> bool:
    if not (data / DATABASE_NAME).exists():
        return True
    if expiry:
        expire_full_records(data, expiry)
    return take_snapshot(data)
