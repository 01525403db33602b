"""Telling the errors of a damaged file from those of a full card or a bad value."""

import sqlite3

_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
_UNREADABLE_SECTOR = sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_CORRUPTFS


def damage(what: str) -> sqlite3.DatabaseError:
    """An error for damage that SQLite cannot see, handled like one that it can."""
    error = sqlite3.DatabaseError(what)
    error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
    return error


def is_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF in _DAMAGE or code in _UNREADABLE_SECTOR


def shows_damage(error: BaseException) -> bool:
    """Whether an error in one of the program's own reads can only come from a damaged file."""
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, ValueError | MemoryError)  # Bytes or a length that make no sense.
    # With no code, text is no longer text. With the plain one, a table or a column is gone.
    code = getattr(error, "sqlite_errorcode", None)
    return is_damage(error) or code in (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG)
