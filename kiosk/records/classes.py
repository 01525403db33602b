"""Classes: their plans, a whole class's counts, and which one the kiosk is open for."""

import secrets
import uuid

import msgspec

from kiosk.records.rows import json_text
from kiosk.records.store import Store
from kiosk.records.summary import Summary
from kiosk.tasks.lessons import Plan


class Class(msgspec.Struct, frozen=True):
    """One class on one kiosk. Those with the same code are one class in a report."""

    code: str
    plan: Plan
    hands: tuple[int, ...] = ()  # For a whole class: how many had each list right, so far.
    class_id: str = msgspec.field(default_factory=lambda: str(uuid.uuid4()))


def save_class(store: Store, group: Class) -> None:
    with store.transaction():
        store.connection.execute(
            "INSERT INTO classes VALUES (?, ?, 1, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET (changed, revision, plan, hands)"
            " = (excluded.changed, revision + 1, excluded.plan, excluded.hands)",
            [
                group.class_id,
                store.tick(),
                group.code,
                json_text(group.plan),
                json_text(group.hands),
            ],
        )


def all_classes(store: Store) -> list[Class]:
    """The newest first."""
    rows = store.connection.execute(
        "SELECT code, plan, hands, class_id FROM classes ORDER BY rowid DESC"
    )
    return [
        Class(
            code, msgspec.json.decode(plan, type=Plan), tuple(msgspec.json.decode(hands)), class_id
        )
        for code, plan, hands, class_id in rows
    ]


def unused_code(taken: list[Class]) -> str:
    while (code := str(10_000 + secrets.randbelow(90_000))) in {group.code for group in taken}:
        pass
    return code


def open_class(store: Store) -> Class | None:
    """The class that has the kiosk as its station, also after a power cut."""
    wanted = store.fact("open_class")
    return (
        next((group for group in all_classes(store) if group.class_id == wanted), None)
        if wanted
        else None
    )


def set_open_class(store: Store, group: Class | None) -> None:
    store.set_fact("open_class", group.class_id if group else None)


def class_sessions(store: Store, code: str) -> list[Summary]:
    return list(store.sessions("WHERE class_code = ? ORDER BY id", [code]))


def discard_seat(store: Store, code: str, seat: int) -> None:
    """Its rows stay, marked, so that a merge with an older export cannot count them again."""
    with store.transaction():
        store.connection.execute(
            "UPDATE sessions SET discarded = 1, revision = revision + 1, changed = ?"
            " WHERE class_code = ? AND seat = ? AND NOT discarded",
            [store.tick(), code, seat],
        )
