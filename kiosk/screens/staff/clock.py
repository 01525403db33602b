"""Setting the date and time."""

from datetime import date, datetime, time

from kiosk.screens.base import Destination, Screen
from kiosk.screens.number_entry import DigitEntry
from kiosk.screens.staff.common import Notice, chore

_YEARS = range(2026, 2100)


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
        return _TimeEntry(self._menu, day)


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
            self._menu, "Setting", lambda: self.services.caretaker.set_clock(moment), lambda _: done
        )
