"""The files of an export that are made from its copy of the database."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from kiosk.records.export.columns import SESSION_COLUMNS, Column
from kiosk.records.export.figures import Figures
from kiosk.records.export.report import write_report
from kiosk.records.export.tables import csv_rows, json_rows
from kiosk.records.export.workbook import Workbook
from kiosk.records.store import Store
from kiosk.records.summary import Summary

Progress = Callable[[float], None]


def write_contents(copy: Store, folder: Path, now: datetime, progress: Progress) -> None:
    """One pass over the sessions feeds every file, so memory does not grow with their number."""
    figures = Figures()
    tables = {"sessions": SESSION_COLUMNS}
    with ExitStack() as stack:
        workbook = stack.enter_context(Workbook(folder / "results.xlsx"))
        to_sheet = workbook.sheet("Sessions", SESSION_COLUMNS)
        to_csv = stack.enter_context(csv_rows(folder / "sessions.csv", SESSION_COLUMNS))
        to_json = stack.enter_context(json_rows(folder / "sessions.json"))
        for summary in _sessions(copy, progress):
            values = [column.value(summary) for column in SESSION_COLUMNS]
            to_sheet(values)
            to_csv(values)
            to_json(summary)
            figures.add(summary)
        workbook.explain(tables)
    package = {
        "name": "span-kiosk-export",
        "title": "Span Kiosk records",
        "resources": [_resource(name, columns) for name, columns in tables.items()],
    }
    (folder / "datapackage.json").write_text(json.dumps(package, indent=2), encoding="utf-8")
    write_report(folder / "report.html", figures, now)


def _sessions(copy: Store, progress: Progress) -> Iterator[Summary]:
    total = copy.one("SELECT count(*) FROM sessions")
    for index, summary in enumerate(copy.sessions()):
        if index % 500 == 0:
            progress(0.85 * index / total)  # Closing the workbook takes the rest.
        yield summary


def _resource(name: str, columns: tuple[Column, ...]) -> dict[str, object]:
    fields = [{"name": c.name, "type": c.kind, "description": c.about} for c in columns]
    return {
        "name": name,
        "path": f"{name}.csv",
        "profile": "tabular-data-resource",
        "format": "csv",
        "encoding": "utf-8-sig",
        "dialect": {"delimiter": ","},
        "schema": {"fields": fields},
    }
