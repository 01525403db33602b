"""Taking an export back in. Only its database copy is read, so edits to the rest do no harm."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kiosk.errors import BadInputError
from kiosk.records.export.checksums import SUMS_NAME, digest, read_sums
from kiosk.records.schema import UnusableDatabaseError, version_of
from kiosk.records.snapshots import is_sound
from kiosk.records.store import DATABASE_NAME, Store


def is_export(folder: Path) -> bool:
    return all((folder / name).is_file() for name in (DATABASE_NAME, SUMS_NAME))


@contextmanager
def checked_database(folder: Path, scratch: Path) -> Iterator[Path]:
    """A copy of an export's database under `scratch`, proved whole and brought up to date."""
    if not is_export(folder):
        what = f"it needs {DATABASE_NAME} and {SUMS_NAME}" if folder.is_dir() else "no such folder"
        raise BadInputError(f"{folder} is not a Span Kiosk export: {what}.")
    damaged = BadInputError(
        f"The export {folder} is damaged: {DATABASE_NAME} is not as it was written."
    )
    with tempfile.TemporaryDirectory(prefix="reading-", dir=scratch) as temporary:
        copy = Path(shutil.copyfile(folder / DATABASE_NAME, Path(temporary) / DATABASE_NAME))
        if digest(copy) != read_sums(folder).get(DATABASE_NAME):
            raise damaged
        try:
            with closing(sqlite3.connect(copy)) as connection:
                if version_of(connection) == 0:
                    raise damaged
            Store.scratch(copy).close()
        except UnusableDatabaseError as error:
            raise BadInputError(str(error).replace(str(copy.resolve()), str(folder))) from error
        except sqlite3.DatabaseError as error:
            raise damaged from error
        if not is_sound(copy):
            raise damaged
        yield copy
