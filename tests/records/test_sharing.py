"""A report may be passed on: it has the figures, and nothing private."""

import re
import sqlite3
import zipfile
from contextlib import closing
from datetime import date

import pytest

from kiosk.cli import main
from kiosk.export import sharing
from kiosk.export.report.earlier import period_before
from kiosk.records.recovery.snapshots import take_snapshot
from kiosk.records.recovery.some_days import days_are_sound
from kiosk.records.store import Store
from kiosk.records.summary import FullRecord
from kiosk.records.visit_rows import VisitRecord
from kiosk.records.visits import save_visit
from tests.support.process import read_csv
from tests.support.summaries import USUAL, filled, posted, summary

AT = "2027-03-09T09:41:27Z"


def visit(key, started_utc=AT, **fields):
    usual = {"kiosk": "Gallery 2", "utc_offset_min": 60, "clock_trusted": True, "language": "en"}
    return VisitRecord(id=key, started_utc=started_utc, **usual | fields)


@pytest.fixture
def data(tmp_path):
    """A kiosk with one of everything that is private."""
    heard = USUAL | {"modality": "auditory", "rate_ms": 812}
    agreed = {"consent": "agreed", "record": FullRecord(987654321, ()), "conditions": heard}
    rows = [
        summary(started_utc=AT, visit_id="agreed", age_band="18-29", **agreed),
        summary(started_utc=AT, visit_id="declined", age_band="45-59", consent="declined"),
        summary(started_utc=AT, visit_id="child", age_band="10-13", consent="under_age"),
        summary(started_utc=AT, class_code="73519", seat=17, span=11),
    ]
    with closing(Store.open(filled(tmp_path / "data", rows))) as store:
        later = {"started_utc": AT, "visit_id": "declined", "age_band": "45-59"}
        posted(store, "Zanzibar", "arcade-digits", 5, 90, **later)
        save_visit(store, visit("agreed", options="speech larger_text"))
    return tmp_path / "data"


def shared(data, how, *flags):
    out = data.with_name("out")
    if how == "export":
        assert main(["export", str(out), "--share", "--data-dir", str(data), *flags]) == 0
        return next(out.iterdir())
    assert main(["export", str(data.with_name("backups")), "--data-dir", str(data)]) == 0
    assert (
        main(["report", str(data.with_name("backups")), "--out", str(out), "--share", *flags]) == 0
    )
    return out


def all_text(folder):
    with zipfile.ZipFile(folder / "results.xlsx") as book:
        sheets = [book.read(name) for name in book.namelist()]
    others = [path.read_bytes() for path in folder.iterdir() if path.suffix != ".xlsx"]
    return b" ".join(sheets + others).decode()


@pytest.mark.parametrize("how", ["export", "report"])
def test_it_has_four_files_and_nothing_private(data, how):
    folder = shared(data, how)
    names = {"report.html", "results.xlsx", "sessions.csv", "visits.csv"}
    assert {path.name for path in folder.iterdir()} == names
    text = all_text(folder)
    for private in (
        "Zanzibar",
        "73519",
        "987654321",
        ":41",
        "45 to",
        "10 to",
        "under_age",
        "larger_text",
    ):
        assert private not in text
    games, (stay,) = read_csv(folder / "sessions.csv"), read_csv(folder / "visits.csv")
    assert [game["age_band"] for game in games] == ["18 to 29", "", "", ""]
    assert {"seat", "modality", "rate_ms", "index", "timing_grade", "options"}.isdisjoint(
        games[0] | stay
    )
    for row in (*games, stay):
        times = [row[name] for name in ("started_local", "started_utc", "not_after_utc")]
        assert times == ["2027-03-09T10:00:00", "2027-03-09T09:00:00Z", "2027-03-09T10:00:00Z"]
    assert "<td>Larger text</td><td>1</td>" in text
    assert "in no other figure here: 1." in text


def test_nothing_is_on_the_stick_until_the_report_is_ready(data, monkeypatch):
    seen, write = [], sharing.write_report

    def look(*arguments):
        seen.append([*data.with_name("out").rglob("*")])
        write(*arguments)

    monkeypatch.setattr(sharing, "write_report", look)
    shared(data, "export")
    assert seen == [[]]


def test_a_backup_says_that_it_is_private_and_a_report_does_not(data):
    assert "is private" not in (shared(data, "report") / "report.html").read_text()
    assert "is private" in next(data.with_name("backups").glob("*/report.html")).read_text()


@pytest.mark.parametrize("how", ["export", "report"])
def test_a_period_stands_beside_the_one_before_with_its_undated_games(tmp_path, how):
    days = ["01-31", "02-01", "02-28", None, "03-01", "03-02", "03-31", "04-01"]
    rows = [
        summary(started_utc=f"2027-{day or '01-01'}T09:00:00Z", clock_trusted=bool(day))
        for day in days
    ]
    filled(tmp_path / "data", rows)
    folder = shared(tmp_path / "data", how, "--from", "2027-03-01", "--to", "2027-03-31")
    table = re.search('(?s)<table id="before">.*?</table>', (folder / "report.html").read_text())[0]
    words = " ".join(re.sub("<.*?>", " ", table).split())
    assert "1 March 2027 to 31 March 2027 1 February 2027 to 28 February 2027" in words
    assert "Games 3 2 +50% more games may belong here +1 +1" in words
    assert len(read_csv(folder / "sessions.csv")) == 3


@pytest.mark.parametrize(
    ("days", "before"),
    [
        ("2028-03-01 2028-03-31", "2028-02-01 2028-02-29"),
        ("2027-01-01 2027-12-31", "2026-01-01 2026-12-31"),
        ("2027-01-01 2027-01-09", "2026-12-01 2026-12-09"),
        ("2027-03-01 2027-03-30", "2027-02-01 2027-02-28"),
        ("2027-03-08 2027-03-14", "2027-03-01 2027-03-07"),
        ("0001-01-01 2027-03-14", ""),
        ("2027-01-01 9999-12-31", ""),
    ],
)
def test_the_period_before(days, before):
    found = period_before(*map(date.fromisoformat, days.split()))
    assert " ".join(map(str, found or ())) == before


def test_an_hour_in_india_is_whole_on_its_own_clock(tmp_path):
    filled(tmp_path / "data", [summary(started_utc=AT, utc_offset_min=330)])
    (row,) = read_csv(shared(tmp_path / "data", "export") / "sessions.csv")
    assert (row["started_local"], row["started_utc"]) == (
        "2027-03-09T15:00:00",
        "2027-03-09T09:30:00Z",
    )


_LOSE_FROM_INDEX = """
    DROP INDEX sessions_by_day;
    CREATE INDEX sessions_by_day ON sessions (day) WHERE id != {};
    PRAGMA writable_schema = ON;
    UPDATE sqlite_schema SET sql = 'CREATE INDEX sessions_by_day ON sessions (day)'
    WHERE name = 'sessions_by_day'
"""
_MOVE_TO_ANOTHER_DAY = "UPDATE sessions SET started_utc = '2026-01-01T09:00:00Z' WHERE id = {}"
_LOSE_ALTOGETHER = "DELETE FROM sessions WHERE id = {}"


@pytest.mark.parametrize("harm", [_LOSE_FROM_INDEX, _MOVE_TO_ANOTHER_DAY, _LOSE_ALTOGETHER])
@pytest.mark.parametrize("place", [3, 4, 5])
def test_damage_to_the_days_of_a_report_loses_none_of_their_games(tmp_path, harm, place):
    days = [1, 1, 8, 9, 9, 20]
    data = filled(
        tmp_path / "data", [summary(started_utc=f"2027-03-{d:02}T09:00:00Z") for d in days]
    )
    take_snapshot(data.parent)
    asked = date(2027, 3, 8), date(2027, 3, 9)
    assert days_are_sound(data, *asked)
    with closing(sqlite3.connect(data, isolation_level=None)) as connection:
        connection.executescript(harm.format(place))
    report = shared(data.parent, "export", "--from", str(asked[0]), "--to", str(asked[1]))
    assert len(read_csv(report / "sessions.csv")) == 3


@pytest.mark.parametrize(("place", "is_read"), [(1, False), (600, True), (1301, False)])
def test_a_report_checks_the_games_near_its_days_and_no_others(tmp_path, place, is_read):
    days = [1] * 650 + [8] + [20] * 650
    data = filled(
        tmp_path / "data", [summary(started_utc=f"2027-03-{d:02}T09:00:00Z") for d in days]
    )
    with closing(sqlite3.connect(data, isolation_level=None)) as connection:
        connection.execute("UPDATE sessions SET span = span + 1 WHERE id = ?", [place])
    assert days_are_sound(data, date(2027, 3, 8), date(2027, 3, 9)) != is_read
