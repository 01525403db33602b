"""Rotating copies of the database. A card can damage files that nobody was writing."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

from kiosk.files import sync
from kiosk.records.store import DATABASE_NAME, Store, is_damage

DAMAGE_MARK = "damage-found"
_KEPT = 3


def snapshots(data: Path) -> list[Path]:
    """The newest first. They are numbered, since the clock may be wrong."""
    return sorted((data / "snapshots").glob("[0-9]" * 6 + ".sqlite3"), reverse=True)


def is_sound(path: Path, budget_s: float | None = None) -> bool:
    """Check every page, or as many as `budget_s` allows."""
    try:
        with closing(Store.read(path)) as store:
            # The newest rows come first: they are the likeliest victims of a power cut.
            list(store.sessions("ORDER BY id DESC LIMIT 20"))
            if budget_s is not None:
                timer = threading.Timer(budget_s, store.connection.interrupt)
                timer.start()
            try:
                return bool(store.one("PRAGMA quick_check(1)") == "ok")
            finally:
                if budget_s is not None:
                    timer.cancel()
                    timer.join()
    except ValueError:  # A row that cannot be decoded.
        return False
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_INTERRUPT:
            return True
        # With no code, text is no longer text. With the plain one, a table is gone.
        if is_damage(error) or code in (None, sqlite3.SQLITE_ERROR):
            return False
        raise


def take_snapshot(data: Path) -> bool:
    """Copy the database and check the copy in full. False if that shows the database is damaged."""
    folder = data / "snapshots"
    folder.mkdir(exist_ok=True)
    draft = folder / "draft"
    for leftover in folder.glob("draft*"):
        leftover.unlink()
    try:
        try:
            with (
                closing(Store.read(data / DATABASE_NAME)) as store,
                closing(sqlite3.connect(draft)) as copy,
            ):
                store.connection.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            sound = is_sound(draft)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            sound = False
        if not sound:
            (data / DAMAGE_MARK).touch()
            return False
        older = snapshots(data)
        sync(draft)
        draft.rename(folder / f"{int(older[0].stem) + 1 if older else 1:06}.sqlite3")
        sync(folder)
        for path in older[_KEPT - 1 :]:
            path.unlink()
        return True
    finally:
        draft.unlink(missing_ok=True)


def discard_snapshots(data: Path) -> None:
    for path in (data / "snapshots").glob("*"):
        path.unlink()
