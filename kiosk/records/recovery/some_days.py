"""Checking only what a report on some days reads, so that earlier years cost it nothing."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from kiosk.records.checksums import (
    PLAYERS,
    ROLL,
    SESSIONS,
    TABLES,
    VISITS,
    WITH_DATES,
    Table,
    checked_rows,
    shows_damage,
)
from kiosk.records.formats import NEWEST
from kiosk.records.recovery.copies import copies_of
from kiosk.records.recovery.soundness import connect_to_read, holds_more, stays_behind
from kiosk.records.schema import version_of

_GROWING = SESSIONS, VISITS, PLAYERS, ROLL
_MARGIN = 500  # Rows on either side, where a damaged index could hide the first or the last.


def days_are_sound(database: Path, first: date, last: date) -> bool:
    """False only calls for a check of the whole. So do undated rows, whose bounds come from all."""
    of_days = f"day BETWEEN '{first}' AND '{last}'"
    try:
        with closing(connect_to_read(database)) as connection:
            connection.execute("BEGIN")  # One view, though a kiosk may be writing.
            return (
                version_of(connection) == NEWEST
                and not any(_has_undated(connection, table) for table in WITH_DATES)
                and all(all(checked_rows(connection, one)) for one in TABLES if one not in _GROWING)
                and all(_is_sound_near(connection, one, of_days) for one in (SESSIONS, VISITS))
                and not stays_behind(database)
                and not any(holds_more(copy, database, of_days) for copy in copies_of(database))
            )
    except Exception as error:
        if shows_damage(error):
            return False
        raise


def _has_undated(connection: sqlite3.Connection, table: Table) -> bool:
    return bool(connection.execute(f"SELECT 1 FROM {table.name} WHERE day ISNULL").fetchone())


def _is_sound_near(connection: sqlite3.Connection, table: Table, of_days: str) -> bool:
    """Whether the rows in and around those days are sound, and the index lists the right ones."""
    name = table.name
    listed = {row for (row,) in connection.execute(f"SELECT rowid FROM {name} WHERE {of_days}")}
    if not listed:  # Then nothing says where to look.
        return all(checked_rows(connection, table))
    near = f"WHERE rowid BETWEEN {min(listed) - _MARGIN} AND {max(listed) + _MARGIN}"
    found = connection.execute(f"SELECT rowid FROM {name} {near} AND +{of_days}")
    players = f"WHERE player_id IN (SELECT player_id FROM sessions {near})"
    return (
        listed == {row for (row,) in found}
        and all(checked_rows(connection, table, near))
        and (table is not SESSIONS or all(checked_rows(connection, PLAYERS, players)))
    )
