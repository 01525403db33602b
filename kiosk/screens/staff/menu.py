"""The staff menu."""

from functools import partial

from hardware import system_bus
from hardware.keypads.keys import Key
from kiosk.records import queries
from kiosk.records.erasing import clear_history
from kiosk.screens.base import Action, Go, Screen
from kiosk.screens.choices import Choice
from kiosk.screens.classroom.teacher import teacher_menu
from kiosk.screens.staff import boards, settings, sticks
from kiosk.screens.staff.clock import DateEntry
from kiosk.screens.staff.common import Choices, Notice, chore, job, query, staff_services
from kiosk.screens.staff.entry import ChoosePin
from kiosk.screens.staff.health import health
from kiosk.screens.staff.key_test import KeyTest
from kiosk.screens.staff.use import use
from kiosk.upkeep.jobs import without_progress
from kiosk.upkeep.pins import Role


def staff_menu(unlock: Screen, role: Role) -> Screen:
    """A teacher's PIN opens the classes, and nothing else."""
    if role is Role.TEACHER:
        return teacher_menu(unlock, Go.ATTRACT)
    visit = unlock.visit

    def choices() -> list[Choice]:
        return [
            Choice("Export to a USB stick", partial(sticks.export, menu)),
            Choice("Health", partial(health, menu)),
            Choice("Use and latest games", partial(use, menu)),
            Choice("Settings", partial(settings.menu, menu)),
            Choice("Date and time", partial(DateEntry, menu)),
            Choice("Key test", partial(KeyTest, visit, menu)),
            Choice("Records and leaderboard", partial(_records, menu)),
            Choice("Change a PIN", partial(_pins, menu)),
            Choice("Restart or shut down", partial(_power, menu)),
            Choice("Classes", partial(teacher_menu, menu, menu)),
        ]

    def note() -> str:
        if visit.services.needs_staff:
            return "Something needs attention: see Health."
        return "" if visit.services.clock.trusted else "The clock is not set: see Date and time."

    menu: Screen = Choices(visit, "staff_menu", "Staff menu", choices, Go.ATTRACT, note)
    return menu


def _records(parent: Screen) -> Screen:
    data = staff_services(parent).caretaker.places.data

    def ask_to_clear() -> Screen:
        return query(
            menu,
            lambda store: (queries.standing(store), any(data.glob("damaged-*"))),
            lambda found: confirm(*found),
        )

    def confirm(standing: queries.Standing, has_damaged: bool) -> Screen:
        lost = standing.unexported + parent.services.records.waiting
        warning = f"Games never exported: {lost:,}." if lost else "Every game has been exported."
        # Not ENTER, which a hurried hand presses twice.
        clear = Action(Key.NINE, "Clear everything", start_clearing)
        detail = f"{warning} Clearing cannot be undone."
        if has_damaged:
            detail += " A damaged database that was set aside is deleted too."
        return Notice(menu, "Clear the whole history?", detail, confirm=clear, name="confirm_clear")

    def start_clearing() -> Screen:
        return job(menu, "Clearing", without_progress(clear_history, data), cleared)

    def cleared(_: None) -> Screen:
        parent.services.records.forget_unsaved()
        staff_services(parent).open_class = None
        return Notice(parent, "The history is cleared", sign="tick")

    choices = [
        Choice(
            "Restore from a stick",
            lambda: sticks.restore(menu),
            "Adds an export's games to those here",
        ),
        Choice("Clear the history", ask_to_clear, "Deletes every game from this kiosk"),
        Choice("Remove a name", lambda: boards.names(menu), "From every leaderboard"),
        Choice(
            "Reset a leaderboard",
            lambda: boards.reset(menu),
            "One game's board starts again, empty",
        ),
    ]
    menu: Screen = Choices(parent.visit, "staff_records", "Records", choices, parent)
    return menu


def _pins(parent: Screen) -> Screen:
    choices = [
        Choice("Staff PIN", partial(ChoosePin, parent.visit, parent), "Opens this menu"),
        Choice(
            "Teacher PIN",
            partial(ChoosePin, parent.visit, parent, Role.TEACHER),
            "Opens only the classes",
        ),
    ]
    return Choices(parent.visit, "staff_pins", "Change a PIN", choices, parent)


def _power(parent: Screen) -> Screen:
    def ask(restart: bool) -> Screen:
        verb, doing = ("Restart", "Restarting") if restart else ("Shut down", "Shutting down")
        after = "" if restart else "Cut the power once the screen is dark."

        def go() -> Screen:
            return chore(
                menu, doing, lambda: system_bus.power(restart), lambda _: Notice(menu, doing, after)
            )

        waiting = parent.services.records.waiting
        warning = f"Results that are not saved and would be lost: {waiting}. Export first."
        warning = warning if waiting else ""
        return Notice(
            menu, f"{verb} now?", warning, confirm=Action(Key.ENTER, verb, go), name="confirm_power"
        )

    choices = [Choice("Restart", partial(ask, True)), Choice("Shut down", partial(ask, False))]
    menu: Screen = Choices(parent.visit, "staff_power", "Power", choices, parent)
    return menu
