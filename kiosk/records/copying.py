"""Moving rows from one database to another: for exports, restores and merges."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kiosk.records.store import Store, read_only_address
from kiosk.records.summary import Summary


@dataclass(frozen=True)
class Selection:
    """Which rows to take. The default is all of them."""

    after_change: int = -1


_ALL = Selection()


@contextmanager
def attached(store: Store, source: Path) -> Iterator[None]:
    """`source` must be of the current version."""
    store.connection.execute("ATTACH ? AS source", [read_only_address(source)])
    try:
        yield
    finally:
        store.connection.execute("DETACH source")


def copy_rows(store: Store, source: Path, selection: Selection = _ALL) -> int:
    """Take in another database's rows, all or none, and give its change count at that moment.

    Of two copies of one session, the fuller stays. New rows are placed before those already
    there, so that records restored onto a card in use do not pass for its latest games.
    """
    with attached(store, source), store.transaction():
        change: int = store.one("SELECT value FROM source.facts WHERE name = 'change'") or 0
        lowest = min(1, store.one("SELECT coalesce(min(id), 1) FROM main.sessions"))
        shift = lowest - 1 - store.one("SELECT coalesce(max(id), 0) FROM source.sessions")
        copy_sessions(store, "changed > :after", {"after": selection.after_change}, shift)
    return change


def copy_sessions(
    store: Store, where: str, values: dict[str, object], shift: int = 0, as_new: bool = False
) -> None:
    """From the attached source. `as_new` keeps the rows' place among what is not yet exported."""
    names = Summary.__struct_fields__
    store.connection.execute(
        f"""
        INSERT INTO main.sessions (id, changed, {", ".join(names)})
        SELECT id + :shift, {"changed" if as_new else 0}, {", ".join(names)}
        FROM source.sessions WHERE {where} ORDER BY id
        ON CONFLICT (session_id) DO UPDATE
        SET {", ".join(f"{name} = excluded.{name}" for name in ("changed", *names))}
        WHERE excluded.revision > revision
        """,
        values | {"shift": shift},
    )
