"""The few kinds of screen that the staff menu is made of."""

import logging
import math
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from hardware.keypads.keys import Key
from hardware.sticks import StickError
from hardware.system_bus import BusError
from kiosk.errors import KioskError
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Destination, Screen
from kiosk.ui.page import Page
from kiosk.ui.widgets import Mark, choice_card, message, progress_bar, setting_card
from kiosk.upkeep.jobs import Job, Work

_log = logging.getLogger(__name__)
_T = TypeVar("_T")
_EXPECTED = (KioskError, StickError, BusError, OSError, sqlite3.Error)


class StaffScreen(Screen):
    for_staff = True


@dataclass(frozen=True)
class Choice:
    label: str
    go: Callable[[], Destination]
    detail: str = ""
    value: str | None = None


class Choices(StaffScreen):
    """Numbered cards, a page at a time. `choices` is asked afresh, so that values stay current."""

    def __init__(
        self,
        visit: Visit,
        name: str,
        title: str,
        choices: Callable[[], Sequence[Choice]],
        back: Destination,
        note: Callable[[], str] = str,
        per_page: int = 10,
    ) -> None:
        super().__init__(visit)
        self.name = name
        self._title = title
        self._choices = choices
        self._back = back
        self._note = note
        self._per_page = per_page
        self._page = 0

    def actions(self) -> list[Action]:
        actions = [Action(key, "", choice.go) for key, choice in self._shown()]
        if len(self._choices()) > self._per_page:
            actions.append(Action(Key.ENTER, "More", self._turn))
        return [*actions, Action(Key.BACK, "Back", lambda: self._back)]

    def draw(self, page: Page) -> None:
        shown = self._shown()
        title, note, cards = page.top_and_body.rows(44, 56 if page.portrait else 28, 0, gap=6)
        page.text(self._title, title, 36, bold=True)
        page.text(self._note(), note, 20, page.theme.accent)
        across = 1 if page.portrait or len(shown) <= 4 else 2
        down = max(1, math.ceil(len(shown) / across))
        area = cards._replace(h=min(cards.h, 104 * down))
        cells = [cell for column in area.grid(across, 1, 12) for cell in column.grid(1, down, 8)]
        for (key, choice), cell in zip(shown, cells, strict=False):
            if choice.value is None:
                choice_card(page, cell, key, choice.label, choice.detail)
            else:
                setting_card(page, cell, key, choice.label, choice.detail, choice.value)

    def _shown(self) -> list[tuple[Key, Choice]]:
        choices = self._choices()
        self._page %= max(1, math.ceil(len(choices) / self._per_page))
        on_page = choices[self._page * self._per_page :][: self._per_page]
        return list(zip(map(Key, "1234567890"), on_page, strict=False))

    def _turn(self) -> Screen:
        self._page += 1
        return self


class Notice(StaffScreen):
    """Says one thing. ENTER and BACK go to `then` or `parent`, unless there is a `confirm`."""

    def __init__(
        self,
        parent: Screen,
        title: str,
        detail: str = "",
        sign: Mark | None = None,
        confirm: Action | None = None,
        name: str = "notice",
        then: Destination = None,
    ) -> None:
        super().__init__(parent.visit)
        self.name = name
        self._parent = then or parent
        self._words = title, detail, sign
        self._confirm = confirm

    def actions(self) -> list[Action]:
        if self._confirm:
            return [self._confirm, Action(Key.BACK, "Cancel", lambda: self._parent)]
        return [
            Action(Key.ENTER, "OK", lambda: self._parent),
            Action(Key.BACK, "", lambda: self._parent),
        ]

    def draw(self, page: Page) -> None:
        message(page, *self._words)


def failure(parent: Screen, detail: str) -> Screen:
    return Notice(parent, "That did not work", detail, "cross", name="failed")


class Working(StaffScreen):
    """Waits for something slow while the loop keeps turning. A failure returns to `parent`."""

    name = "working"

    def __init__(
        self,
        parent: Screen,
        title: str,
        outcome: Future[_T],
        then: Callable[[_T], Destination],
        job: Job[_T] | None = None,
    ) -> None:
        super().__init__(parent.visit)
        self._parent = parent
        self._title = title
        self._outcome: Future[Any] = outcome
        self._then: Callable[[Any], Destination] = then
        self._job = job
        self._percent = 0

    def tick(self, shown_for_ms: float) -> Destination:
        if not self._outcome.done():
            before, self._percent = (
                self._percent,
                int(100 * self._job.share_done) if self._job else 0,
            )
            return self if self._percent != before else None
        try:
            result = self._outcome.result()
        except _EXPECTED as error:
            _log.warning("%s: %s", self._title, error)
            return failure(self._parent, str(error))
        return self._then(result)

    def idle(self, for_ms: float) -> Destination:
        return None

    def draw(self, page: Page) -> None:
        message(page, self._title, "Please wait." if self._job else "")
        if self._job:
            bar = page.body.centred(min(page.body.w, 560), 20).moved(0, 110)
            progress_bar(page, bar, self._percent / 100)


def chore(
    parent: Screen, title: str, call: Callable[[], _T], then: Callable[[_T], Destination]
) -> Screen:
    return Working(parent, title, parent.services.caretaker.chores.submit(call), then)


def job(parent: Screen, title: str, work: Work[_T], then: Callable[[_T], Destination]) -> Screen:
    started = parent.services.caretaker.start_job(work)
    return Working(parent, title, started.outcome, then, started)
