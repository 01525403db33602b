"""One export: a new folder that appears whole or not at all."""

import re
import shutil
import unicodedata
import uuid
from datetime import datetime
from itertools import count
from pathlib import Path

from kiosk.files import sync
from kiosk.records.export.columns import SESSION_COLUMNS
from kiosk.records.export.tables import write_csv, write_json
from kiosk.records.store import Store


def export(store: Store, destination: Path, kiosk_name: str, now: datetime) -> Path:
    draft = destination / f"unfinished-{uuid.uuid4().hex[:8]}"
    draft.mkdir()
    try:
        store.connection.execute("BEGIN")  # Both files show one moment, though play goes on.
        with store.connection:
            write_csv(draft / "sessions.csv", SESSION_COLUMNS, store.sessions())
            write_json(draft / "sessions.json", store.sessions())
        for path in [*draft.iterdir(), draft]:
            sync(path)
        folder = draft.rename(_free_name(destination, kiosk_name, now))
    except BaseException:
        shutil.rmtree(draft, ignore_errors=True)
        raise
    sync(destination)
    return folder


def _free_name(destination: Path, kiosk_name: str, now: datetime) -> Path:
    """A name that is not taken, and that FAT and Windows allow whatever the kiosk is called."""
    letters = unicodedata.normalize("NFKD", kiosk_name).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:40] or "span-kiosk"
    stem = f"{slug}_{now:%Y-%m-%d_%H%M%S}"
    names = (destination / (stem if n == 1 else f"{stem}_{n}") for n in count(1))
    return next(name for name in names if not name.exists())
