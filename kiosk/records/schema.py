"""The database's tables, and the steps from each version of them to the next."""

import sqlite3
from collections.abc import Sequence

from kiosk.errors import KioskError

APPLICATION_ID = int.from_bytes(b"SPAN", "big")

# Script n makes version n from version n - 1. A released script never changes: add another.
_MIGRATIONS = (
    """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value ANY) STRICT;
    CREATE TABLE sessions (
        id INTEGER PRIMARY KEY,
        changed INTEGER NOT NULL,
        session_id TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
        kiosk_id TEXT NOT NULL,
        sequence INTEGER NOT NULL,
        kiosk TEXT NOT NULL,
        task TEXT NOT NULL,
        started_utc TEXT NOT NULL,
        utc_offset_min INTEGER NOT NULL,
        clock_trusted INTEGER NOT NULL,
        duration_s REAL NOT NULL,
        ending TEXT NOT NULL,
        span INTEGER,
        correct INTEGER NOT NULL,
        counted INTEGER NOT NULL,
        voided INTEGER NOT NULL,
        voided_timing INTEGER NOT NULL,
        points INTEGER,
        score_percent INTEGER,
        seeded INTEGER NOT NULL,
        rank_score INTEGER,
        timing_grade TEXT,
        refresh_hz REAL,
        worst_onset_error_ms REAL,
        void_on TEXT,
        conditions TEXT NOT NULL,
        voids TEXT NOT NULL,
        tallies TEXT NOT NULL,
        day TEXT AS (iif(clock_trusted, date(started_utc, utc_offset_min || ' minutes'), NULL))
    ) STRICT;
    CREATE INDEX sessions_by_change ON sessions (changed);
    CREATE INDEX sessions_by_day ON sessions (day);
    CREATE INDEX sessions_by_task ON sessions (task);

    -- Kept by triggers, so that a result screen reads a few rows however many games there are.
    CREATE TABLE score_counts (
        task TEXT, conditions TEXT, score INTEGER, games INTEGER NOT NULL,
        PRIMARY KEY (task, conditions, score)
    ) STRICT, WITHOUT ROWID;
    CREATE TRIGGER count_added AFTER INSERT ON sessions WHEN new.rank_score IS NOT NULL BEGIN
        INSERT INTO score_counts VALUES (new.task, new.conditions, new.rank_score, 1)
        ON CONFLICT DO UPDATE SET games = games + 1;
    END;
    CREATE TRIGGER count_changed AFTER UPDATE OF rank_score ON sessions BEGIN
        UPDATE score_counts SET games = games - 1
        WHERE (task, conditions, score) = (old.task, old.conditions, old.rank_score);
        INSERT INTO score_counts SELECT new.task, new.conditions, new.rank_score, 1
        WHERE new.rank_score IS NOT NULL ON CONFLICT DO UPDATE SET games = games + 1;
    END;
    """,
)


class UnusableDatabaseError(KioskError):
    """The file is sound but not this program's to change."""


def version_of(connection: sqlite3.Connection, newest: int = len(_MIGRATIONS)) -> int:
    """The schema version, 0 for an empty file. Reads and never writes."""
    owner = connection.execute("PRAGMA application_id").fetchone()[0]
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    path = connection.execute("PRAGMA database_list").fetchone()[2]
    if version > newest:
        raise UnusableDatabaseError(
            f"{path} was written by a newer Span Kiosk (format {version}; this one reads up to "
            f"{newest}). It was left untouched: upgrade Span Kiosk to use it."
        )
    if owner != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise UnusableDatabaseError(f"{path} is not a Span Kiosk database. It was left untouched.")
    return version


def migrate(connection: sqlite3.Connection, scripts: Sequence[str] = _MIGRATIONS) -> None:
    """Bring a database up to date. Each step happens whole or not at all."""
    for done in range(version_of(connection, len(scripts)), len(scripts)):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {scripts[done]}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {done + 1}; COMMIT;"
            )
        except sqlite3.Error:
            connection.rollback()
            raise
