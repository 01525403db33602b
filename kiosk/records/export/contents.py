"""The files of an export that are made from its copy of the database."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from msgspec.structs import asdict

from kiosk.common._version import full_version
from kiosk.common.progress import Progress
from kiosk.records._attendance import Stay, Stretch, StudyText
from kiosk.records._set_aside import set_aside_in_words
from kiosk.records._visits import all_of
from kiosk.records.export._attendance_tables import STUDY_TEXTS, UPTIME, VISITS
from kiosk.records.export._cover import Cover
from kiosk.records.export._visit_figures import VisitFigures
from kiosk.records.export.classes import class_tables, gather_classes
from kiosk.records.export.columns import SESSIONS, TRIALS, Table
from kiosk.records.export.figures import Figures
from kiosk.records.export.report import write_report
from kiosk.records.export.tables import csv_rows, json_rows
from kiosk.records.export.workbook import Workbook
from kiosk.records.store import Store
from kiosk.records.summary import Summary


def write_contents(
    copy: Store, folder: Path, now: datetime, progress: Progress, cover: Cover | None = None
) -> None:
    """One pass over the sessions feeds every file, so memory does not grow with their number."""
    figures, classes = Figures(), gather_classes(copy)
    figures.set_aside = set_aside_in_words(copy)
    figures._cover = cover or Cover()
    tables: list[Table] = []
    with ExitStack() as stack:
        workbook = stack.enter_context(Workbook(folder / "results.xlsx"))

        def begin(table: Table) -> Callable[[object], None]:
            """Gives the function that adds a row to both its sheet and its CSV."""
            tables.append(table)
            to_sheet = workbook.sheet(table.name.replace("_", " ").capitalize(), table.columns)
            to_csv = stack.enter_context(csv_rows(folder / f"{table.name}.csv", table.columns))

            def add(row: object) -> None:
                values = [column.value(row) for column in table.columns]
                to_sheet(values)
                to_csv(values)

            return add

        for table, rows in class_tables(classes):
            add_row = begin(table)
            for row in rows:
                add_row(row)
        add_session = begin(SESSIONS)
        session_json = stack.enter_context(json_rows(folder / "sessions.json"))
        if copy.one("SELECT 1 FROM sessions WHERE record IS NOT NULL"):
            add_trial = begin(TRIALS)
            trial_json = stack.enter_context(json_rows(folder / "trials.json"))
        for summary in _sessions(copy, progress):
            fields = asdict(summary)
            del fields["record"]
            add_session(summary)
            session_json(fields)
            figures.add(summary)
            if summary.record:
                about = {name: fields[name] for name in ("session_id", "task", "conditions")}
                trial_json(about | asdict(summary.record))
                for trial in summary.record.trials:
                    add_trial((summary, trial))
        _write_attendance(copy, begin, figures._visits)
        workbook.explain(tables)
    package = {
        "name": "span-kiosk-export",
        "title": "Span Kiosk records",
        "generator": f"span-kiosk {full_version()}",
        "resources": [_resource(table) for table in tables],
    }
    (folder / "datapackage.json").write_text(json.dumps(package, indent=2), encoding="utf-8")
    write_report(folder / "report.html", figures, classes, now)


def _write_attendance(
    copy: Store, begin: Callable[[Table], Callable[[object], None]], figures: VisitFigures
) -> None:
    add_row = begin(VISITS)
    for stay in all_of(copy, Stay):
        add_row(stay)
        figures.add_visit(stay)
    add_row = begin(UPTIME)
    for stretch in all_of(copy, Stretch):
        add_row(stretch)
        figures.add_uptime(stretch)
    if texts := list(all_of(copy, StudyText)):
        add_row = begin(STUDY_TEXTS)
        for text in texts:
            add_row(text)


def _sessions(copy: Store, progress: Progress) -> Iterator[Summary]:
    total = copy.one("SELECT count(*) FROM sessions")
    for index, summary in enumerate(copy.sessions()):
        if index % 500 == 0:
            progress(0.85 * index / total)  # Closing the workbook takes the rest.
        yield summary


def _resource(table: Table) -> dict[str, object]:
    fields = [{"name": c.name, "type": c.kind, "description": c.about} for c in table.columns]
    return {
        "name": table.name,
        "path": f"{table.name}.csv",
        "profile": "tabular-data-resource",
        "format": "csv",
        "encoding": "utf-8",
        "dialect": {"delimiter": ","},
        "schema": {"fields": fields},
    }
