"""A summary as a row of the `sessions` table, and back."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

import msgspec

from kiosk.records.summary import Summary
from kiosk.tasks.tallies import LengthTally

FIELDS = Summary.__struct_fields__
_JSON_FIELDS = ("conditions", "voids", "tallies", "details", "record")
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
    row = dict(zip(FIELDS, values, strict=True))
    row |= {name: msgspec.json.decode(row[name]) for name in _JSON_FIELDS if row[name] is not None}
    row["tallies"] = [dict(zip(_TALLY_FIELDS, tally, strict=True)) for tally in row["tallies"]]
    return msgspec.convert(row, Summary, strict=False)
