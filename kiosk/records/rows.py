"""A summary as a row of the `sessions` table, and back."""

import math
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

import msgspec

from kiosk.records.summary import Summary
from kiosk.tasks.tallies import LengthTally

FIELDS = Summary.__struct_fields__
_JSON_FIELDS = ("conditions", "voids", "tallies", "details", "record")
_FIELDS_AT_FIRST = FIELDS.index("class_id")
_TALLY_FIELDS = [field.name for field in fields(LengthTally)]


def json_text(value: object) -> str:
    """Equal values give equal text, so SQL can compare them."""
    return msgspec.json.encode(value, order="deterministic").decode()


def to_row(summary: Summary) -> dict[str, object]:
    row = msgspec.structs.asdict(summary)
    # Without their field names, tallies take a third of the room.
    row["tallies"] = [[getattr(tally, name) for name in _TALLY_FIELDS] for tally in summary.tallies]
    return row | {name: json_text(row[name]) for name in _JSON_FIELDS if row[name] is not None}


def from_row(values: Sequence[Any]) -> Summary:
    """Raises `ValueError` for a row that could not be shown or exported.

    A row of format 1, which ends before `class_id`, will do.
    """
    names = FIELDS[:_FIELDS_AT_FIRST] if len(values) == _FIELDS_AT_FIRST else FIELDS
    row = dict(zip(names, values, strict=True))
    try:
        row |= {
            name: msgspec.json.decode(row[name]) for name in _JSON_FIELDS if row[name] is not None
        }
        row["tallies"] = [dict(zip(_TALLY_FIELDS, one, strict=True)) for one in row["tallies"]]
        summary = msgspec.convert(row, Summary, strict=False)
        summary.started_local  # noqa: B018 - it raises unless the start is a time
    except (msgspec.MsgspecError, TypeError, OverflowError) as error:
        raise ValueError(str(error)) from error
    figures = summary.duration_s, summary.refresh_hz, summary.worst_onset_error_ms
    if not all(math.isfinite(figure or 0) for figure in (*figures, *summary.details.values())):
        raise ValueError("A figure is not a finite number")
    return summary
