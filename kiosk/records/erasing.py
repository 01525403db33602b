"""Deleting records so that they are gone from the file, its WAL and its snapshots."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.records.snapshots import discard_snapshots
from kiosk.records.store import DATABASE_NAME, Store


def erase(data: Path, delete: Callable[[Store], None], shrink: bool = False) -> None:
    # Snapshots go first, or a power cut and a recovery could bring the rows back.
    discard_snapshots(data)
    with closing(Store.open(data / DATABASE_NAME)) as store:
        with store.transaction():
            delete(store)
            store.tick()
        if shrink:
            store.connection.execute("VACUUM")
        if store.one("PRAGMA wal_checkpoint(TRUNCATE)"):
            raise KioskError("Another program is reading the database. Try again when it is done.")


def clear_history(data: Path) -> None:
    """The kiosk keeps its identity, and its sequence numbers go on from where they were."""

    def delete(store: Store) -> None:
        for table in ("sessions", "score_counts"):
            store.connection.execute(f"DELETE FROM {table}")
        store.connection.execute("DELETE FROM facts WHERE name IN ('recovered', 'boot_after_id')")

    erase(data, delete, shrink=True)
