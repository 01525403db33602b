"""What an earlier format wrote still opens whole. An archive in `formats` never changes."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.cli import main
from kiosk.records import leaderboard
from kiosk.records.classes import all_classes, open_class
from kiosk.records.recovery import open_checked
from kiosk.records.schema import version_of
from kiosk.records.store import Store
from kiosk.settings.reading import load_settings
from tests.support.process import read_csv

ARCHIVES = sorted(Path(__file__).with_name("formats").glob("*.zip"))


@pytest.fixture(params=ARCHIVES, ids=lambda archive: archive.stem)
def old(request, tmp_path):
    """A kiosk's data folder, and the export that was made from it."""
    shutil.unpack_archive(request.param, tmp_path / "old")
    return tmp_path / "old"


def test_the_current_format_has_its_archive():
    with closing(Store.open(":memory:")) as store:
        assert str(version_of(store.connection)) in [archive.stem for archive in ARCHIVES]


def test_the_database_keeps_its_games_names_and_classes(old):
    with closing(open_checked(old / "data")) as store:
        games = [(game.task, game.ending, game.span, game.seat) for game in store.sessions()]
        assert games == [
            ("digit-span", "misses", 3, None),
            ("arcade-digits", "misses", 4, None),
            ("digit-span", "stopped", 3, 7),
        ]
        assert [entry.points for entry in leaderboard.board(store, "total")] == [80]
        assert [group.hands for group in all_classes(store)] == [(), (30, 29, 27)]
        assert open_class(store).code == "20417"
    assert not list((old / "data").glob("damaged-*"))


@pytest.mark.parametrize("command", ["export", "report"])
def test_every_cell_of_its_export_comes_out_again(old, tmp_path, command):
    new = tmp_path / "new"
    if command == "export":
        assert main(["export", str(new), "--data-dir", str(old / "data")]) == 0
        (new,) = new.iterdir()
    else:
        assert main(["report", str(old / "export"), "--out", str(new)]) == 0
    for name in ("sessions.csv", "trials.csv", "class_counts.csv"):
        before, after = read_csv(old / "export" / name), read_csv(new / name)
        assert [{column: row[column] for column in before[0]} for row in after] == before


def test_its_settings_file_means_the_same(old):
    settings = load_settings(old / "export" / "settings.toml")
    found = settings.name, settings.digit_span.rate_ms, settings.visitor.opens
    assert (*found, settings.storage.record_trials) == ("Gallery 2", 400, "09:30", True)
