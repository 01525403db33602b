"""The columns of the exported tables of visits, uptime and study texts."""

from operator import attrgetter

from kiosk.records.export.columns import Column, Table, _local_time, plain_column

_WHEN_AND_WHERE = (
    plain_column("kiosk", "string", "The kiosk's name in its settings at the time."),
    plain_column("kiosk_id", "string", "A UUID for the kiosk, renewed on other hardware."),
    plain_column("started_utc", "datetime", "When it began, in UTC."),
    Column("started_local", "datetime", "The same, on the kiosk's own clock.", _local_time),
    plain_column("clock_trusted", "boolean", "False if the clock was not known to be right."),
)
_VISIT_COLUMNS = (
    Column("visit_id", "string", "A UUID that names this visit, and nobody.", attrgetter("id")),
    *_WHEN_AND_WHERE,
    plain_column("duration_s", "number", "Seconds from its first key to its last."),
    plain_column("language", "string", "The language in use at its end."),
    plain_column("options", "string", "The access options in use in any game, or at its end."),
    plain_column("games", "integer", "Its rows in sessions.csv."),
    plain_column("games_finished", "integer", "Those that were played to the end."),
    plain_column("answers", "integer", "Counted trials, in all its games."),
    plain_column("pages_read", "integer", "Different pages of Learn more that were opened."),
    plain_column("ending", "string", "finished, walked_away, next_player or interrupted."),
    plain_column("ended_on", "string", "The last screen, by its name in the trace."),
)
_STUDY_COLUMNS = (
    plain_column("consent_version", "string", "The first 12 digits of the text's SHA-256."),
    plain_column("file", "string", "The page that it came from."),
    plain_column("text", "string", "The words that the visitor was shown."),
)

VISITS = Table("visits", _VISIT_COLUMNS)
UPTIME = Table(
    "uptime",
    (*_WHEN_AND_WHERE, plain_column("duration_s", "number", "Seconds up, within that day.")),
)
STUDY_TEXTS = Table("study_texts", _STUDY_COLUMNS)
