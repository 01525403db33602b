"""CSV and JSON files, written a row at a time."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from kiosk.records.export.columns import Column

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(path: Path, columns: Sequence[Column], rows: Iterable[object]) -> None:
    """With a BOM, without which Excel takes UTF-8 for the local code page."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(column.name for column in columns)
        writer.writerows([_cell(column.value(row)) for column in columns] for row in rows)


def write_json(path: Path, rows: Iterable[object]) -> None:
    """One array, an object to a line."""
    with path.open("wb") as file:
        file.write(b"[")
        for index, row in enumerate(rows):
            file.write(b",\n" if index else b"\n")
            file.write(msgspec.json.encode(row))
        file.write(b"\n]\n")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        # Where the list separator is a semicolon, Excel starts a new cell at each one.
        parts = value.split(";")
        return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
    return value
