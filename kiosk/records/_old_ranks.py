"""Format 1 ranked a staircase by its longest list, and a game with no span as 0."""

import sqlite3

_MEAN_SPAN = "iif(json_valid(details), json_extract(details, '$.mean_span'), NULL)"
_RANK = f"""CASE
    WHEN {_MEAN_SPAN} NOTNULL THEN iif(span ISNULL, NULL, CAST({_MEAN_SPAN} * 10 + 0.5 AS INTEGER))
    WHEN rank_score = 0 AND span ISNULL AND correct = 0 AND score_percent ISNULL THEN NULL
    ELSE rank_score
END"""


def mend_old_ranks(connection: sqlite3.Connection) -> None:
    """After rows of format 1 have come in. It changes no other row, and none a second time."""
    connection.execute(
        f"UPDATE main.sessions SET rank_score = {_RANK}"
        f" WHERE +rank_score NOTNULL AND visit_id ISNULL AND rank_score IS NOT {_RANK}"
    )
