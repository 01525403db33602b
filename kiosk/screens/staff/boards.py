"""Taking a name off the leaderboard, and emptying a board."""

from collections.abc import Callable
from functools import partial

from hardware.keypads.keys import Key
from kiosk.records.erasing import remove_player, reset_board
from kiosk.records.leaderboard import TOTAL, Entry, board
from kiosk.records.store import Store
from kiosk.screens.base import Action, Screen
from kiosk.screens.choices import Choice
from kiosk.screens.staff.common import Choices, Notice, job, query
from kiosk.screens.visitor.arcade.board import TABS, tab_title
from kiosk.upkeep.jobs import without_progress


def names(parent: Screen) -> Screen:
    """Every name that a visitor can see on any board, today's first."""
    data, today = parent.services.caretaker.places.data, parent.services.today

    def shown(store: Store) -> list[Entry]:
        entries = (
            entry
            for days in (1, 30, None)
            for tab in TABS
            for entry in board(store, tab, today, days)
        )
        return list({entry.player_id: entry for entry in entries}.values())

    def offer(entries: list[Entry]) -> Screen:
        choices = [
            Choice(
                entry.name,
                partial(
                    _confirm,
                    parent,
                    f"Remove {entry.name}?",
                    partial(remove_player, data, entry.player_id),
                ),
            )
            for entry in entries
        ]
        note = "" if choices else "There are no names on the boards."
        return Choices(
            parent.visit, "remove_name", "Remove which name?", lambda: choices, parent, lambda: note
        )

    return query(parent, shown, offer)


def reset(parent: Screen) -> Screen:
    data = parent.services.caretaker.places.data
    choices = [
        Choice(
            tab_title(tab),
            partial(
                _confirm,
                parent,
                f"Empty the {tab_title(tab)} board?",
                partial(reset_board, data, tab),
            ),
        )
        for tab in TABS
        if tab != TOTAL
    ]
    return Choices(parent.visit, "reset_board", "Reset which board?", lambda: choices, parent)


def _confirm(parent: Screen, question: str, erase: Callable[[], None]) -> Screen:
    def done(_: None) -> Screen:
        parent.services.caretaker.snapshot_soon()
        return Notice(parent, "Done", sign="tick")

    go = Action(
        Key.NINE, "Yes", lambda: job(parent, "Working", partial(without_progress, erase), done)
    )
    return Notice(
        parent, question, "The games still count in the records, with no name.", confirm=go
    )
