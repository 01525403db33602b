"""Last month's Report with 500,000 games stored, against 50,000, in turns."""

import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from kiosk.export.request import ExportRequest
from kiosk.export.sharing import share
from kiosk.records import queries
from kiosk.records.copying import Selection
from kiosk.records.recovery.snapshots import take_snapshot
from kiosk.records.store import Store
from kiosk.settings.model import Settings
from tests.benchmarks.measures import spread
from tests.benchmarks.scale import timed
from tests.support.summaries import filled, history, summary

_ROUNDS = 5


def last_month(database):
    with closing(Store.read(database)) as store:
        last = queries.latest(store)[0].started_local.date().replace(day=1) - timedelta(1)
    days = Selection(first_day=last.replace(day=1), last_day=last)
    return ExportRequest(database, Settings(), datetime.now(UTC), days)


def compare(label, requests):
    with tempfile.TemporaryDirectory() as out:
        rounds = [
            [timed(partial(share, one, Path(out)), 1) for one in requests] for _ in range(_ROUNDS)
        ]
    small, large = zip(*rounds, strict=True)
    ratios = [b / a for a, b in rounds]
    print(f"{label}, CPU s: {spread(small, 2)} and {spread(large, 2)}, ratio {spread(ratios, 2)}")


def main(small=50_000, large=500_000):
    with tempfile.TemporaryDirectory() as folder:
        requests = [
            last_month(filled(Path(folder, str(count)), history(count, arcade=True)))
            for count in (small, large)
        ]
        for request in requests:  # A report asks whether a snapshot holds more.
            assert take_snapshot(request.database.parent)
        compare(f"{small:,} and {large:,} games, all dated", requests)
        for request in requests:
            filled(request.database.parent, [replace(summary(), clock_trusted=False)])
        compare("With an undated game", requests)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
