"""Moving rows from one database to another: for exports, restores and merges."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kiosk.records.rows import FIELDS
from kiosk.records.store import Store, read_only_address


@dataclass(frozen=True)
class Selection:
    """Which rows to take. The default is all of them."""

    after_change: int = -1
    class_code: str | None = None  # That class alone.


_ALL = Selection()


@contextmanager
def attached(store: Store, source: Path) -> Iterator[None]:
    """`source` must be of the current version."""
    store.connection.execute("ATTACH ? AS source", [read_only_address(source)])
    try:
        yield
    finally:
        store.connection.execute("DETACH source")


def copy_rows(
    store: Store, source: Path, selection: Selection = _ALL, by_kiosk: bool = False
) -> int:
    """Take in another database's rows, all or none, and give its change count at that moment.

    Of two copies of one row, the fuller stays. New sessions are placed before those already there,
    so that records restored onto a card in use do not pass for its latest games. `by_kiosk` puts
    them in an order that does not depend on how the source was filled.
    """
    values: dict[str, object] = {"after": selection.after_change, "code": selection.class_code}
    with attached(store, source), store.transaction():
        change: int = store.one("SELECT value FROM source.facts WHERE name = 'change'") or 0
        lowest = min(1, store.one("SELECT coalesce(min(id), 1) FROM main.sessions"))
        values["shift"] = lowest - 1 - store.one("SELECT coalesce(max(id), 0) FROM source.sessions")
        where = "+changed > :after" + (" AND class_code = :code" if selection.class_code else "")
        if by_kiosk:
            copy_sessions(store, where, values, "NULL", order="kiosk_id, sequence, session_id")
        else:
            copy_sessions(store, where, values, "id + :shift")
        # A player's code never leaves its kiosk.
        store.connection.execute("""
            INSERT INTO main.players SELECT player_id, revision, name, name_key, age_band, NULL
            FROM source.players AS player
            WHERE EXISTS (SELECT 1 FROM main.sessions WHERE player_id = player.player_id)
            ORDER BY player_id
            ON CONFLICT (player_id) DO UPDATE SET (revision, name, name_key, age_band)
                = (excluded.revision, excluded.name, excluded.name_key, excluded.age_band)
            WHERE excluded.revision > revision
        """)
        store.connection.execute(
            """
            INSERT INTO main.classes SELECT class_id, 0, revision, code, plan, hands
            FROM source.classes AS class WHERE coalesce(code = :code, true) AND (changed > :after
                OR EXISTS (SELECT 1 FROM main.sessions WHERE class_code = class.code))
            ORDER BY class_id
            ON CONFLICT DO UPDATE SET (revision, plan, hands)
                = (excluded.revision, excluded.plan, excluded.hands)
            WHERE (excluded.revision, excluded.hands) > (revision, hands)
            """,
            values,
        )
    return change


def copy_sessions(
    store: Store,
    where: str,
    values: dict[str, object],
    new_id: str,
    changed: str = "0",
    order: str = "id",
) -> None:
    """From the attached source. All but `values` are the program's own SQL."""
    store.connection.execute(
        f"""
        INSERT INTO main.sessions (id, changed, {", ".join(FIELDS)})
        SELECT {new_id}, {changed}, {", ".join(FIELDS)}
        FROM source.sessions WHERE {where} ORDER BY {order}
        ON CONFLICT (session_id) DO UPDATE
        SET {", ".join(f"{name} = excluded.{name}" for name in ("changed", *FIELDS))}
        WHERE (excluded.revision, excluded.record IS NOT NULL) > (revision, record IS NOT NULL)
        """,
        values,
    )
