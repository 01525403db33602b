"""Reading what the kiosk has stored, through its own export."""

import csv
import io


def stored_sessions(machine):
    """The rows of sessions.csv, by session."""
    text = machine.sh('cat "$(span-kiosk export /var/tmp 2>/dev/null)/sessions.csv"')
    return sessions_in(text)


def sessions_in(text):
    rows = csv.DictReader(io.StringIO(text.removeprefix("\N{BYTE ORDER MARK}")))
    return {row["session_id"]: row for row in rows}
