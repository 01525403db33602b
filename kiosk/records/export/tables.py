"""CSV and JSON files, written a row at a time."""

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, repeat
from pathlib import Path

import msgspec

from kiosk.records.export.columns import Column

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def csv_rows(path: Path, columns: Sequence[Column]) -> Iterator[Callable[[Sequence[object]], None]]:
    """With a BOM, without which Excel takes UTF-8 for the local code page."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(column.name for column in columns)
        yield lambda values: writer.writerow(map(_cell, values))


@contextmanager
def json_rows(path: Path) -> Iterator[Callable[[object], object]]:
    """One array, an object to a line."""
    with path.open("wb") as file:
        separators = chain([b"\n"], repeat(b",\n"))
        file.write(b"[")
        yield lambda row: file.write(next(separators) + msgspec.json.encode(row))
        file.write(b"\n]\n")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        # Where the list separator is a semicolon, Excel starts a new cell at each one.
        parts = value.split(";")
        return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)
    return value
