"""Exporting to a stick, combining the exports on one, and restoring from one."""

import sqlite3
from collections.abc import Callable
from functools import partial

from hardware.keypads.keys import Key
from hardware.sticks import Stick, find_sticks
from kiosk.records import queries
from kiosk.records.copying import Selection
from kiosk.records.export.order import Exported, ExportRequest
from kiosk.records.store import DATABASE_NAME, Store
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.choices import Choice
from kiosk.screens.staff.common import (
    Choices,
    Notice,
    chore,
    failure,
    job,
    query,
    staff_services,
)
from kiosk.upkeep import stick_work


def with_stick(parent: Screen, then: Callable[[Stick], Destination]) -> Screen:
    """Find the stick, asking which if there are several."""

    def found(sticks: list[Stick]) -> Destination:
        if len(sticks) == 1:
            return then(sticks[0])
        if not sticks:
            again = Action(Key.ENTER, "Look again", lambda: with_stick(parent, then))
            return Notice(
                parent, "No stick found", "Plug in a USB stick.", confirm=again, name="no_stick"
            )
        choices = [
            Choice(
                stick.name, partial(then, stick), f"{stick.size / 1e9:.1f} GB {stick.filesystem}"
            )
            for stick in sticks
        ]
        return Choices(parent.visit, "choose_stick", "Which stick?", choices, parent)

    return chore(parent, "Looking for a stick", find_sticks, found)


def export(parent: Screen) -> Screen:
    def look(store: Store) -> tuple[queries.Standing, int] | None:
        try:
            return queries.standing(store), queries.exported_up_to(store)
        except sqlite3.Error:  # Damage can hide what is new, but must not stop an export.
            return None

    def offer(answer: tuple[queries.Standing, int] | None) -> Screen:
        if answer is None:
            return export_selection(parent, Selection())
        standing, exported_up_to = answer
        since = f"since {standing.last_export}" if standing.last_export else "so far"
        choices = [
            Choice(
                "Everything",
                lambda: export_selection(parent, Selection()),
                "Every game on this kiosk, and its exhibit",
            ),
            Choice(
                "Only what is new",
                lambda: export_selection(parent, Selection(exported_up_to)),
                f"Games {since}: {standing.unexported:,}",
            ),
            Choice(
                "Combine the exports on a stick",
                lambda: _combine(parent),
                "Makes one report for several kiosks",
            ),
        ]
        return Choices(parent.visit, "export", "Export", choices, parent)

    return query(parent, look, offer)


def export_selection(parent: Screen, selection: Selection) -> Screen:
    services = staff_services(parent)

    def write(stick: Stick) -> Screen:
        places = services.caretaker.places
        order = ExportRequest(
            places.data / DATABASE_NAME,
            services.settings,
            services.clock.now(),
            selection,
            services.records.unsaved,
            places.config.parent,
        )
        work = partial(stick_work.export_to, stick, order)
        return job(parent, "Exporting: leave the stick in", work, done)

    def done(exported: Exported) -> Screen:
        count, folder = exported.sessions, exported.folder.name
        detail = f"Games exported: {count:,}. Open report.html in the folder {folder}"
        if exported.change is None:
            detail = f"The database cannot be read, so only the games held in memory went. {detail}"
        elif exported.damaged:
            detail = f"The database is damaged, so its snapshots were read too. {detail}"
        if exported.left_out:
            detail += f". Exhibit files left out: {len(exported.left_out)}; see Health."
        services.records.met_damage |= exported.damaged
        return Notice(parent, "Safe to remove the stick", detail, "tick", name="exported")

    return with_stick(parent, write)


def _combine(parent: Screen) -> Screen:
    def write(stick: Stick) -> Screen:
        work = partial(stick_work._combine, stick, parent.services.clock.now())
        return job(parent, "Combining: leave the stick in", work, lambda made: done(*made))

    def done(folder: str, exports: int, games: int) -> Screen:
        detail = f"Exports: {exports}. Games: {games:,}. Open report.html in the folder {folder}"
        return Notice(parent, "Safe to remove the stick", detail, "tick", name="combined")

    return with_stick(parent, write)


def restore(parent: Screen) -> Screen:
    def look(stick: Stick) -> Screen:
        return job(
            parent,
            "Reading the stick",
            partial(stick_work.find_exports, stick),
            partial(offer, stick),
        )

    def offer(stick: Stick, names: list[str]) -> Screen:
        if not names:
            return failure(parent, "There is no export folder at the top of this stick.")
        choices = [Choice(name, partial(take, stick, [name])) for name in names]
        if len(names) > 1:
            choices.insert(0, Choice(f"All {len(names)} exports", partial(take, stick, names)))
        note = "The games already on this kiosk are kept."
        return Choices(parent.visit, "choose_export", "Restore which?", choices, parent, note, 4)

    def take(stick: Stick, names: list[str]) -> Screen:
        work = partial(
            stick_work.restore, stick, names, staff_services(parent).caretaker.places.data
        )
        return job(parent, "Restoring: leave the stick in", work, done)

    def done(added: int) -> Screen:
        staff_services(parent).caretaker.backups.soon()
        return Notice(
            parent, "Safe to remove the stick", f"Games added: {added:,}.", "tick", name="restored"
        )

    return with_stick(parent, look)
