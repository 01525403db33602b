"""Opening the kiosk's database at the start of a day, whatever the night did to it."""

import logging
import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from kiosk.files import sync
from kiosk.records.copying import attached, copy_sessions
from kiosk.records.snapshots import DAMAGE_MARK, is_sound, snapshots
from kiosk.records.store import DATABASE_NAME, Store

_log = logging.getLogger(__name__)
_CHECK_BUDGET_S = 0.1  # The rest of a large file is checked with its next snapshot.
_BATCH = 500
_RANGE = "id BETWEEN :a AND :b"
_BEYOND_THE_SNAPSHOT = 20_000


def open_checked(data: Path) -> Store:
    """A damaged file is set aside, never deleted, and replaced from the newest sound snapshot."""
    data.mkdir(parents=True, exist_ok=True)
    path, mark = data / DATABASE_NAME, data / DAMAGE_MARK
    present = path.exists() and path.stat().st_size > 0
    if (mark.exists() or not is_sound(path, _CHECK_BUDGET_S)) if present else snapshots(data):
        _recover(data)
    mark.unlink(missing_ok=True)
    return Store.open(path)


def _recover(data: Path) -> None:
    path, draft = data / DATABASE_NAME, data / "recovering"
    for leftover in data.glob("recovering*"):
        leftover.unlink()
    snapshot = next((copy for copy in snapshots(data) if is_sound(copy)), None)
    if snapshot:
        shutil.copyfile(snapshot, draft)
    aside = next(folder for n in count(1) if not (folder := data / f"damaged-{n}").exists())
    with closing(Store.open(draft)) as store:
        if path.exists():
            with suppress(sqlite3.Error):
                _salvage(store, path)
        kept = store.one("SELECT count(*) FROM sessions")
        start = "a snapshot and what could be read" if snapshot else "what could be read"
        note = f"The database was damaged. {kept:,} sessions were recovered from {start}"
        store.set_fact("recovered", f"{note}, and the old file is in {aside.name}.")
        _log.error("%s", store.fact("recovered"))
    sync(draft)
    aside.mkdir()
    # The main file goes last: a WAL left without it would be replayed into the new database.
    for old in sorted(data.glob(f"{DATABASE_NAME}*"), reverse=True):
        old.rename(aside / old.name)
    draft.rename(path)
    sync(aside)
    sync(data)


def _salvage(store: Store, damaged: Path) -> None:
    """Add what is newer than the snapshot and can still be read."""
    last = store.one("SELECT max(id) FROM sessions")
    revised = {"change": store.fact("change", 0), "last": last}
    with attached(store, damaged):
        _copy_rows(store, "changed > :change AND id <= :last", revised)  # A discarded seat, say.
        with suppress(sqlite3.Error):
            store.connection.execute("INSERT OR REPLACE INTO main.facts SELECT * FROM source.facts")
        for table in ("players", "classes"):
            with suppress(sqlite3.Error):
                store.connection.execute(
                    f"INSERT OR REPLACE INTO main.{table} SELECT * FROM source.{table}"
                )
        first, final = last or 0, (last or 0) + _BEYOND_THE_SNAPSHOT
        with suppress(sqlite3.Error):
            final = store.one("SELECT max(id) FROM source.sessions") or 0
        with suppress(sqlite3.Error):
            first = last or store.one("SELECT min(id) FROM source.sessions") or 0
        store.connection.execute("PRAGMA synchronous = OFF")  # The draft is synced once, whole.
        for start in range(first, final + 1, _BATCH):
            if not _copy_rows(store, _RANGE, {"a": start, "b": start + _BATCH - 1}):
                for one in range(start, start + _BATCH):
                    _copy_rows(store, _RANGE, {"a": one, "b": one})
    for fact, column in (("sequence", "sequence"), ("change", "changed")):
        highest = store.one(f"SELECT max({column}) FROM sessions") or 0
        store.set_fact(fact, max(highest, store.fact(fact, 0)))


def _copy_rows(store: Store, where: str, values: dict[str, object]) -> bool:
    try:
        with store.transaction():
            copy_sessions(store, where, values, "id", "changed")
            list(store.sessions(f"WHERE {where}", values))  # Do they decode?
    except (sqlite3.Error, ValueError):
        return False
    return True
