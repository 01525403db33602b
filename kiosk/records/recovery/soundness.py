"""Whether a database can be believed: its pages, its rows, and what its copies know."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from kiosk.common.jobs import Progress, counting, unwatched
from kiosk.records.checksums import (
    FACTS,
    SESSIONS,
    UPTIME,
    VISITS,
    checked_rows,
    format_of,
    shows_damage,
    tables_in,
)
from kiosk.records.formats import NEWEST, expected_layout, layout_of
from kiosk.records.recovery.carving import carve_end_of_wal
from kiosk.records.recovery.copies import copies_of
from kiosk.records.schema import UnusableDatabaseError, version_of
from kiosk.records.store import Store, read_only_address

_NEWEST_ROWS = "ORDER BY id DESC LIMIT 20"
_LAST_FRAMES = 48  # Several commits.
_COMMIT_S = 0.2

# The second test is for format 1, where a damaged id would make a game look like another.
_NOT_HELD = """
    AS theirs WHERE {among} AND NOT EXISTS (
        SELECT 1 FROM ours.sessions
        WHERE session_id = theirs.session_id AND revision >= theirs.revision
    ) AND session_id NOT IN ({erased}) AND NOT (:is_format_1 AND EXISTS (
        SELECT 1 FROM ours.sessions WHERE id = theirs.id AND session_id != theirs.session_id
            AND (started_utc, task) = (theirs.started_utc, theirs.task)
    ))
"""


def is_sound(path: Path, budget_s: float | None = None, progress: Progress = unwatched) -> bool:
    """Check every page and every row's checksum, or as many as `budget_s` allows.

    A file of an earlier format is always checked whole, since it is about to be migrated.
    """
    if not path.stat().st_size or not _header_is_sound(path):
        return False
    try:
        with closing(connect_to_read(path)) as connection:
            connection.execute("BEGIN")  # One view, though a kiosk may be writing.
            version = version_of(connection)
            if version == 0 or not expected_layout(version) <= layout_of(connection):
                return False
            # What a start relies on comes first, with the likeliest victims of a power cut.
            for table, clause in ((FACTS, ""), (SESSIONS, _NEWEST_ROWS)):
                if not all(checked_rows(connection, table, clause)):
                    return False
            with _interrupted_after(connection, budget_s if version == NEWEST else None) as late:
                if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    return False
                rows = (row for one in tables_in(version) for row in checked_rows(connection, one))
                for row in counting(rows, rough_count(connection), progress):
                    if row is None or late.is_set():
                        return row is not None
            return True
    except Exception as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
            return True
        if shows_damage(error):
            return False
        raise


def rough_count(connection: sqlite3.Connection) -> int:
    """About how many rows there are, for a progress bar. It reads a few pages."""
    # As two queries, each end of a table is found at once.
    ends = "SELECT (SELECT max(rowid) FROM {0}) - (SELECT min(rowid) FROM {0})"
    names = (
        table.name
        for table in tables_in(format_of(connection))
        if table in (SESSIONS, VISITS, UPTIME)
    )
    return sum(connection.execute(ends.format(name)).fetchone()[0] or 0 for name in names)


def is_usable_copy(path: Path, progress: Progress = unwatched) -> bool:
    """Whether it is sound, and of a format that this release reads."""
    with suppress(UnusableDatabaseError):
        return is_sound(path, progress=progress)
    return False


def is_whole(database: Path) -> bool:
    """Whether it is sound, and lacks no game that a copy holds. It reads them all."""
    if has_never_been_used(database):
        return True
    return (
        database.exists()
        and is_sound(database)
        and not stays_behind(database)
        and not any(holds_more(copy, database) for copy in copies_of(database))
    )


def has_never_been_used(database: Path) -> bool:
    """Whether it is missing or empty, with no copy or WAL to say otherwise."""
    if copies_of(database) or _latest_change_in_wal(database):
        return False
    if not database.exists() or not database.stat().st_size:
        return True
    with suppress(sqlite3.Error), closing(connect_to_read(database)) as connection:
        return version_of(connection) == 0
    return False


def has_fallen_behind(database: Path) -> bool:
    """Whether its WAL or a copy has seen later changes. It reads only a few pages of each.

    SQLite takes a WAL that is damaged, cut or gone for one that ends there, and says nothing.
    """
    known = max([_latest_change_in_wal(database), *map(_latest_change, copies_of(database))])
    return known > _latest_change(database)


def holds_more(copy: Path, database: Path, among: str = "true") -> bool:
    """Whether the copy has a sound game, or a later state of one, that the database has lost.

    `among` is a condition, in SQL, on the games to look for.
    """
    try:
        with closing(connect_to_read(copy)) as connection:
            connection.execute("ATTACH ? AS ours", [read_only_address(database)])
            values = {"is_format_1": format_of(connection) == 1}
            can_erase = connection.execute("PRAGMA ours.user_version").fetchone()[0] > 1
            erased = "SELECT key FROM ours.erasures WHERE kind = 'sessions'" if can_erase else ""
            not_held = _NOT_HELD.format(among=among, erased=erased)
            return any(checked_rows(connection, SESSIONS, not_held, values))
    except Exception as error:
        if shows_damage(error):
            return False
        raise


def connect_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(read_only_address(path), uri=True, isolation_level=None)


def forbids_writing(path: Path) -> bool:
    """Whether the header asks for a newer SQLite, which makes this one treat it as read-only.

    Closing a file drops all of a process's locks on it, so this is not for a database in use.
    """
    with suppress(OSError), path.open("rb") as file:
        return file.read(20)[18:] not in (b"\1\1", b"\2\2")
    return False


def _header_is_sound(path: Path) -> bool:
    return Path(f"{path}-shm").exists() or not forbids_writing(path)


def stays_behind(database: Path) -> bool:
    """A running kiosk's commit is in the WAL a moment before readers can see it."""
    if has_fallen_behind(database) and Path(f"{database}-shm").exists():
        time.sleep(_COMMIT_S)
    return has_fallen_behind(database)


def _latest_change(path: Path) -> int:
    try:
        with closing(Store.read(path)) as store:
            return int(store.fact("change", 0))
    except Exception as error:
        if shows_damage(error) or isinstance(error, UnusableDatabaseError):
            return 0
        raise


def _latest_change_in_wal(database: Path) -> int:
    rows = [row.values for row in carve_end_of_wal(database, (FACTS, SESSIONS), _LAST_FRAMES)]
    counts = [row["value"] if row.get("name") == "change" else row.get("changed") for row in rows]
    return max((count for count in counts if isinstance(count, int)), default=0)


@contextmanager
def _interrupted_after(
    connection: sqlite3.Connection, seconds: float | None
) -> Iterator[threading.Event]:
    """Gives an event that is set when the time is up."""
    late = threading.Event()
    if seconds is None:
        yield late
        return

    def interrupt() -> None:
        late.set()
        connection.interrupt()

    timer = threading.Timer(seconds, interrupt)
    timer.start()
    try:
        yield late
    finally:
        timer.cancel()
        timer.join()
