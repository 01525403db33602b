"""The columns of the exported table of sessions."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Literal

from kiosk.records.summary import Summary
from kiosk.tasks.game import VoidReason

Kind = Literal["string", "integer", "number", "boolean", "datetime"]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    about: str
    value: Callable[[Any], Any]


def _field(name: str, kind: Kind, about: str) -> Column:
    return Column(name, kind, about, attrgetter(name))


def _condition(name: str, kind: Kind, about: str) -> Column:
    return Column(name, kind, about, lambda summary: summary.conditions.get(name))


def _voids(reason: VoidReason) -> Column:
    about = f"Trials voided for the reason {reason}."
    return Column(f"voided_{reason}", "integer", about, lambda row: row.voids.get(reason, 0))


def _local_time(summary: Summary) -> str:
    return summary.started_local.isoformat()


SESSION_COLUMNS = (
    _field("session_id", "string", "A UUID that names this session in every export."),
    _field("kiosk", "string", "The kiosk's name in its settings at the time."),
    _field("task", "string", "Which task was played."),
    _field("started_utc", "datetime", "When the session began, in UTC."),
    Column("started_local", "datetime", "The same, on the kiosk's own clock.", _local_time),
    _field("clock_trusted", "boolean", "False if the clock was not known to be right."),
    _field("duration_s", "number", "Seconds from the start to the latest save."),
    _field("ending", "string", "How it ended. A game still in play is interrupted."),
    _field("span", "integer", "The greatest length or level passed. Empty for no span."),
    _field("correct", "integer", "Counted trials that were answered exactly."),
    _field("counted", "integer", "Trials that were answered."),
    _field("voided", "integer", "Trials that were not counted, for any reason."),
    _field("voided_timing", "integer", "Those of them that the display or its timing spoiled."),
    _field("points", "integer", "Points, in tasks that give them."),
    _field("score_percent", "integer", "The score in tasks that give a percentage."),
    _field("timing_grade", "string", "vblank, vsync or clock: the weakest in the session."),
    _field("refresh_hz", "number", "The measured refresh rate. At grade clock, the nominal one."),
    _field(
        "worst_onset_error_ms", "number", "The largest error against plan in an unvoided trial."
    ),
    _field("void_on", "string", "The void rule in force: missed_frame or late_change."),
    _condition("rate_ms", "integer", "Milliseconds from one digit to the next."),
    _condition("start_length", "integer", "The length of the first list."),
    _condition("misses_allowed", "integer", "Misses allowed at one length."),
    _condition("procedure", "string", "How the length changed from trial to trial."),
    _condition("grouping", "string", "Whether the digits came in groups."),
    _condition("modality", "string", "Whether the digits were seen or heard."),
    _field("seeded", "boolean", "Played on a fixed seed, so never ranked."),
    *map(_voids, VoidReason),
    _field("kiosk_id", "string", "A UUID for the kiosk, renewed on other hardware."),
    _field("sequence", "integer", "The order of sessions on that kiosk, whatever its clock did."),
    _field("revision", "integer", "Of two copies of a session, the higher revision is the fuller."),
)
