"""The columns of the exported tables of sessions and trials."""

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


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[Column, ...]


def plain_column(name: str, kind: Kind, about: str) -> Column:
    return Column(name, kind, about, attrgetter(name))


def _condition(name: str, kind: Kind, about: str) -> Column:
    return Column(name, kind, about, lambda summary: summary.conditions.get(name))


def _detail(name: str, kind: Kind, about: str) -> Column:
    return Column(name, kind, about, lambda summary: summary.details.get(name))


def _of_trial(
    name: str, kind: Kind, about: str, write: Callable[[Any], object] = lambda v: v
) -> Column:
    """A trial's row is its session's summary and its own record."""
    return Column(name, kind, about, lambda row: write(getattr(row[1], name)))


def _spaced(text: str | None) -> str | None:
    """A spreadsheet keeps "0 4 7" as it is, and turns "047" into 47."""
    return " ".join(text) if text and text.isalnum() else text


def _joined(values: tuple[object, ...]) -> str:
    return " ".join(map(str, values))


def _errors(errors: tuple[tuple[str, int], ...]) -> str:
    return ", ".join(f"{operation} {position}" for operation, position in errors)


def _voids(reason: VoidReason) -> Column:
    about = f"Trials voided for the reason {reason}."
    return Column(f"voided_{reason}", "integer", about, lambda row: row.voids.get(reason, 0))


def _age_band(summary: Summary) -> str | None:
    """A spreadsheet would take "10-13" for a date."""
    return summary.age_band and summary.age_band.replace("-", " to ")


def _local_time(summary: Summary) -> str:
    return summary.started_local.isoformat()


_SESSION_COLUMNS = (
    plain_column("session_id", "string", "A UUID that names this session in every export."),
    plain_column("kiosk", "string", "The kiosk's name in its settings at the time."),
    plain_column("task", "string", "Which task was played."),
    plain_column("started_utc", "datetime", "When the session began, in UTC."),
    Column("started_local", "datetime", "The same, on the kiosk's own clock.", _local_time),
    plain_column("clock_trusted", "boolean", "False if the clock was not known to be right."),
    plain_column("duration_s", "number", "Seconds from the start to the latest save."),
    plain_column("ending", "string", "How it ended. A game still in play is interrupted."),
    plain_column("span", "integer", "The greatest length or level passed. Empty for no span."),
    plain_column("correct", "integer", "Counted trials that were answered exactly."),
    plain_column("counted", "integer", "Trials that were answered."),
    plain_column("voided", "integer", "Trials that were not counted, for any reason."),
    plain_column(
        "voided_timing", "integer", "Those of them that the display or its timing spoiled."
    ),
    plain_column("points", "integer", "Points in the arcade, or the speed score in symbol speed."),
    plain_column("score_percent", "integer", "The score in tasks that give a percentage."),
    plain_column("timing_grade", "string", "vblank, vsync or clock: the weakest in the session."),
    plain_column(
        "refresh_hz", "number", "The measured refresh rate. At grade clock, the nominal one."
    ),
    plain_column(
        "worst_onset_error_ms", "number", "The largest error against plan in an unvoided trial."
    ),
    plain_column("void_on", "string", "The void rule in force: missed_frame or late_change."),
    _condition("rate_ms", "integer", "Milliseconds from one digit to the next."),
    _condition("start_length", "integer", "The length of the first list."),
    _condition("misses_allowed", "integer", "Misses allowed at one length."),
    _condition("procedure", "string", "How the length changed from trial to trial."),
    _condition("grouping", "string", "Whether the digits came in groups."),
    _condition("modality", "string", "Whether the digits were seen or heard."),
    _condition("level", "integer", "The level chosen, in operation span."),
    _condition("mode", "string", "In the arcade: practice or live."),
    _detail("mean_span", "number", "On a staircase: where success falls to a half."),
    _detail("span_before_double_miss", "integer", "On a staircase: the span at that point."),
    _detail("equations", "integer", "Equations shown, in operation span."),
    _detail("equations_correct", "integer", "Those judged correctly."),
    _detail("timeouts", "integer", "Those not judged in time."),
    _detail("forward_span", "integer", "A profile's forward span."),
    _detail("backward_span", "integer", "A profile's backward span."),
    _detail("speed", "integer", "A profile's symbol speed."),
    _detail("composite", "number", "A profile's weighted sum."),
    _detail("index", "integer", "A profile's rough game figure. It is not a validated score."),
    Column("age_band", "string", "The age band, if the visitor gave one.", _age_band),
    plain_column("class_code", "string", "The class, for a pupil's game."),
    plain_column("seat", "integer", "The pupil's seat number."),
    plain_column("class_condition", "string", "Which part of the lesson it was."),
    plain_column("discarded", "boolean", "The teacher discarded it."),
    plain_column("seeded", "boolean", "Played on a fixed seed, so never ranked."),
    *map(_voids, VoidReason),
    plain_column("kiosk_id", "string", "A UUID for the kiosk, renewed on other hardware."),
    plain_column(
        "sequence", "integer", "The order of sessions on that kiosk, whatever its clock did."
    ),
    plain_column(
        "revision", "integer", "Of two copies of a session, the higher revision is the fuller."
    ),
    plain_column("class_id", "string", "A UUID for the class on its kiosk. A code can recur."),
)
SESSIONS = Table("sessions", _SESSION_COLUMNS)

_TRIAL_COLUMNS = (
    Column(
        "session_id", "string", "The session, as in sessions.csv.", lambda row: row[0].session_id
    ),
    Column("task", "string", "Which task was played.", lambda row: row[0].task),
    Column(
        "seed",
        "string",
        "With the progression, it fixes every sequence.",
        lambda row: str(row[0].record.seed),
    ),
    _of_trial("trial", "integer", "Its number in the session, voided trials included."),
    _of_trial("length", "integer", "Its length or level."),
    _of_trial("attempt", "integer", "Which try at that length it was."),
    _of_trial("shown", "string", "What was shown.", _spaced),
    _of_trial("expected", "string", "The right answer.", _spaced),
    _of_trial("answer", "string", "What was typed.", _spaced),
    _of_trial("result", "string", "correct, missed or voided."),
    _of_trial("void_reason", "string", "Why it was voided."),
    _of_trial("errors", "string", "Each error and its position, counted in answer order.", _errors),
    _of_trial(
        "planned_ms", "string", "Each planned onset, from the first of its presentation.", _joined
    ),
    _of_trial("measured_ms", "string", "The same onsets as measured.", _joined),
)
TRIALS = Table("trials", _TRIAL_COLUMNS)
