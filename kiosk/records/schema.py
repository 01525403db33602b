"""The database's version, and the steps from each version to the next."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from kiosk.errors import KioskError

_APPLICATION_ID = int.from_bytes(b"SPAN", "big")

# Script n makes version n from version n - 1. A released script never changes: add another.
_MIGRATIONS = tuple(
    path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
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
    if owner != _APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise UnusableDatabaseError(f"{path} is not a Span Kiosk database. It was left untouched.")
    return version


def migrate(connection: sqlite3.Connection, scripts: Sequence[str] = _MIGRATIONS) -> None:
    """Bring a database up to date. Each step happens whole or not at all."""
    for done in range(version_of(connection, len(scripts)), len(scripts)):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {scripts[done]}; PRAGMA application_id = {_APPLICATION_ID};"
                f"PRAGMA user_version = {done + 1}; COMMIT;"
            )
        except sqlite3.Error:
            connection.rollback()
            raise
