"""The SQLite database of summaries."""

import os
import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kiosk.records.rows import FIELDS, from_row, to_row
from kiosk.records.schema import migrate, version_of
from kiosk.records.summary import Summary

DATABASE_NAME = "kiosk.sqlite3"

_CHANGING = [name for name in FIELDS if name not in ("session_id", "kiosk_id", "sequence")]
_UPSERT = f"""
    INSERT INTO sessions (changed, {", ".join(FIELDS)})
    VALUES (:changed, {", ".join(f":{name}" for name in FIELDS)})
    ON CONFLICT (session_id) DO UPDATE
    SET {", ".join(f"{name} = excluded.{name}" for name in ["changed", *_CHANGING])}
    WHERE excluded.revision > revision
"""


class Store:
    """One connection, used by one thread at a time."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    @classmethod
    def open(cls, path: Path | str) -> "Store":
        """Open for writing, making or upgrading the file as needed."""
        # NORMAL would keep the file sound through a power cut, but could lose commits.
        return cls._open(path, "journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")

    @classmethod
    def scratch(cls, path: Path) -> "Store":
        """For a copy that is thrown away if anything fails. It stays one plain file."""
        return cls._open(path, "journal_mode = OFF", "synchronous = OFF", "cache_size = -32000")

    @classmethod
    def _open(cls, path: Path | str, *pragmas: str) -> "Store":
        connection = _connect(":memory:" if path == ":memory:" else Path(path).resolve().as_uri())
        try:
            version_of(connection)
            for pragma in pragmas:
                connection.execute(f"PRAGMA {pragma}")
            migrate(connection)
        except BaseException:
            connection.close()
            raise
        return cls(connection)

    @classmethod
    def read(cls, path: Path) -> "Store":
        """Open without ever writing. Safe while a kiosk is using the file."""
        connection = _connect(read_only_address(path))
        try:
            if version_of(connection) == 0:
                connection.close()
                return cls.open(":memory:")
        except BaseException:
            connection.close()
            raise
        return cls(connection)

    def close(self) -> None:
        self.connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.connection.execute("BEGIN IMMEDIATE")
        with self.connection:
            yield

    def fact(self, name: str, default: Any = None) -> Any:
        found = self.connection.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()
        return found[0] if found else default

    def set_fact(self, name: str, value: object) -> None:
        self.connection.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", [name, value])

    def claim(self, hardware: str | None) -> str:
        """This kiosk's identity. A copied card gets a new one on the board it finds itself in."""
        known = self.fact("hardware")
        moved = None not in (known, hardware) and known != hardware
        if moved or self.fact("kiosk_id") is None or (hardware and not known):
            with self.transaction():
                if moved or self.fact("kiosk_id") is None:
                    self.set_fact("kiosk_id", str(uuid.uuid4()))
                    self.set_fact("sequence", 0)
                    self._renew_classes()
                self.set_fact("hardware", hardware)
        return str(self.fact("kiosk_id"))

    def _renew_classes(self) -> None:
        """A lesson that was set up before the card was copied is run apart on each copy."""
        for (old,) in self.connection.execute(
            "SELECT class_id FROM classes WHERE hands = '[]'"
        ).fetchall():
            new = str(uuid.uuid4())
            self.connection.execute(
                "UPDATE classes SET class_id = ? WHERE class_id = ?", [new, old]
            )
            if self.fact("open_class") == old:
                self.set_fact("open_class", new)

    def save(self, summary: Summary) -> None:
        """Commit a session of this kiosk's own. An older revision changes nothing."""
        with self.transaction():
            sequence = self.fact("sequence", 0) + 1
            is_stored = "SELECT 1 FROM sessions WHERE session_id = ?"
            if not self.connection.execute(is_stored, [summary.session_id]).fetchone():
                self.set_fact("sequence", sequence)
            mine = {"kiosk_id": self.fact("kiosk_id", ""), "sequence": sequence}
            self.connection.execute(_UPSERT, to_row(summary) | mine | {"changed": self.tick()})

    def tick(self) -> int:
        """Count a change, inside a transaction. Rows carry the count, to tell what is new."""
        change: int = self.fact("change", 0) + 1
        self.set_fact("change", change)
        return change

    def one(self, query: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        row = self.connection.execute(query, values).fetchone()
        return row[0] if row else None

    def sessions(
        self, clause: str = "ORDER BY id", values: Sequence[object] | dict[str, object] = ()
    ) -> Iterator[Summary]:
        """Rows one at a time. `clause` is the program's own SQL, and `values` fill its marks."""
        query = f"SELECT {', '.join(FIELDS)} FROM sessions {clause}"
        return map(from_row, self.connection.execute(query, values))


def read_only_address(path: Path) -> str:
    # A reader of a WAL database needs to make a small file beside it. Where it cannot, nobody is
    # writing either, so the database may be taken as it stands.
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-shm").exists()
    return f"{path.resolve().as_uri()}?mode=ro{'&immutable=1' if frozen else ''}"


def is_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _connect(address: str) -> sqlite3.Connection:
    return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
