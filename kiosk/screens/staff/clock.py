"""Setting the date and time."""

import sqlite3
from contextlib import suppress
from datetime import date, datetime, time
from functools import partial

from hardware.keypads.keys import Key
from kiosk.records.store import Store
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.number_entry import DigitEntry
from kiosk.screens.staff.common import Notice, chore, query, staff_services

_YEARS = range(2026, 2100)
_SMALL_JUMP_DAYS = 7


class DateEntry(DigitEntry):
    name = "set_date"
    for_staff = True
    places = 8
    title = "Today's date"
    detail = "Year, month, day. The 9th of March 2027 is 20270309."

    def __init__(self, menu: Screen) -> None:
        super().__init__(menu.visit, menu)
        self._menu = menu

    def hint(self) -> str:
        return f"The kiosk thinks it is {self.services.clock.now():%Y-%m-%d %H:%M}."

    def submit(self) -> Destination:
        try:
            day = date.fromisoformat(self.typed)
        except ValueError:
            return self.refuse("That is not a date. Type all eight digits, the year first.")
        if day.year not in _YEARS:
            return self.refuse(f"The year must be from {_YEARS[0]} to {_YEARS[-1]}.")
        return query(self, _day_of_latest_game, partial(self._check_jump, day))

    def _check_jump(self, day: date, last_played: date | None) -> Screen:
        """A clock that nothing keeps is far out each morning, so the latest game vouches too."""
        clock, go_on = self.services.clock, _TimeEntry(self._menu, day)
        known = {"the kiosk's clock": clock.now().date()}
        if last_played and not clock.trusted:
            known["the latest game"] = last_played
        what, near = min(known.items(), key=lambda item: abs(day - item[1]))
        if abs((day - near).days) <= _SMALL_JUMP_DAYS:
            return go_on
        self.typed = ""
        side = "after" if day > near else "before"
        return Notice(
            self,
            f"Is today really {day.day} {day:%B %Y}?",
            f"That is {_length(abs((day - near).days))} {side} {what}: {near.day} {near:%B %Y}.",
            # Not ENTER, which a hurried hand presses twice.
            confirm=Action(Key.NINE, "Yes, it is", lambda: go_on),
            name="confirm_date",
        )


def _day_of_latest_game(store: Store) -> date | None:
    with suppress(sqlite3.Error):  # Damaged records must not keep staff from setting the clock.
        if day := store.one(
            "SELECT day FROM sessions WHERE id > 0 AND +day NOTNULL ORDER BY id DESC"
        ):
            return date.fromisoformat(day)
    return None


def _length(days: int) -> str:
    if days >= 730:
        return f"{round(days / 365.25)} years"
    return f"{round(days / 30.44)} months" if days >= 60 else f"{days} days"


class _TimeEntry(DigitEntry):
    name = "set_time"
    for_staff = True
    places = 4
    title = "The time now"
    detail = "On the 24-hour clock. Five past two in the afternoon is 1405."

    def __init__(self, menu: Screen, day: date) -> None:
        super().__init__(menu.visit, menu)
        self._menu = menu
        self._day = day

    def hint(self) -> str:
        return f"On {self._day:%A} {self._day.day} {self._day:%B %Y}."

    def submit(self) -> Destination:
        if len(self.typed) < 4 or self.typed[:2] > "23" or self.typed[2:] > "59":
            return self.refuse("That is not a time. Type four digits, from 0000 to 2359.")
        moment = datetime.combine(self._day, time.fromisoformat(self.typed)).astimezone()
        done = Notice(self._menu, "The clock is set", f"{moment:%Y-%m-%d %H:%M %Z}", "tick")
        return chore(
            self._menu,
            "Setting",
            lambda: staff_services(self).caretaker.set_clock(moment),
            lambda _: done,
        )
