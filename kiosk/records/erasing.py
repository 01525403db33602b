"""Deleting records so that they are gone from the file, its WAL and its snapshots."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.records.snapshots import discard_snapshots
from kiosk.records.store import DATABASE_NAME, Store

_EXPIRED = """record IS NOT NULL AND (day < :day OR day IS NULL AND id < (
    SELECT id FROM sessions WHERE day < :day ORDER BY day DESC, id DESC LIMIT 1
))"""


def erase(data: Path, delete: Callable[[Store], None], shrink: bool = False) -> None:
    # Snapshots go first, or a power cut and a recovery could bring the rows back.
    discard_snapshots(data)
    with closing(Store.open(data / DATABASE_NAME)) as store:
        with store.transaction():
            delete(store)
            store.tick()
        if shrink:
            with suppress(sqlite3.OperationalError):  # It only gives room back, and needs some.
                store.connection.execute("VACUUM")
        if store.one("PRAGMA wal_checkpoint(TRUNCATE)"):
            raise KioskError("Another program is reading the database. Try again when it is done.")


def clear_history(data: Path) -> None:
    """The kiosk keeps its identity, and its sequence numbers go on from where they were."""

    def delete(store: Store) -> None:
        for table in ("sessions", "score_counts", "players", "bests", "best_counts", "classes"):
            store.connection.execute(f"DELETE FROM {table}")
        store.connection.execute(
            "DELETE FROM facts WHERE name IN ('recovered', 'boot_after_id', 'open_class')"
        )

    erase(data, delete, shrink=True)


def remove_player(data: Path, player_id: str) -> None:
    """The name goes, and the games stay as anyone's."""

    def delete(store: Store) -> None:
        _unpost(store, "player_id = ?", player_id)
        for table in ("players", "bests"):
            store.connection.execute(f"DELETE FROM {table} WHERE player_id = ?", [player_id])

    erase(data, delete)


def reset_board(data: Path, task: str) -> None:
    """Empty one game's leaderboard, and take its points out of the Total."""

    def delete(store: Store) -> None:
        _unpost(store, "player_id IS NOT NULL AND task = ?", task)
        store.connection.execute("DELETE FROM bests WHERE task IN (?, 'total')", [task])
        store.connection.execute(
            "INSERT INTO bests SELECT player_id, 'total', '', 0, sum(top_points), max(session), 0"
            " FROM bests GROUP BY player_id"
        )

    erase(data, delete)


def expire_full_records(data: Path, before: date) -> None:
    """Drop the sequences, answers and seeds of sessions before a day. Their summaries stay.

    A session with no trusted date is at least as old as the next one that has.
    """

    def delete(store: Store) -> None:
        store.connection.execute(
            f"UPDATE sessions SET record = NULL WHERE {_EXPIRED}", {"day": str(before)}
        )

    with closing(Store.read(data / DATABASE_NAME)) as store:
        found = store.connection.execute(
            f"SELECT 1 FROM sessions WHERE {_EXPIRED}", {"day": str(before)}
        ).fetchone()
    if found:
        erase(data, delete)


def _unpost(store: Store, where: str, value: str) -> None:
    # The higher revision keeps a restore from posting them again.
    query = f"UPDATE sessions SET player_id = NULL, revision = revision + 1 WHERE {where}"
    store.connection.execute(query, [value])
