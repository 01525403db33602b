"""Choosing a task."""

import math
from collections.abc import Sequence
from functools import partial

from hardware.keypads.keys import Key
from kiosk.catalog.names import task_blurb, task_title
from kiosk.common.words import _
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Destination, Go, Screen
from kiosk.screens.visitor.catalog import GROUPS, INTROS, intro, minutes
from kiosk.screens.visitor.options import language_actions, options
from kiosk.ui.page import Page
from kiosk.ui.widgets import choice_card


def main_menu(visit: Visit) -> Screen | None:
    """None in a single-task exhibit."""
    tasks: Sequence[str] = visit.services.settings.menu.tasks
    if visit.speech:
        return Menu(visit, [task for task, kind in INTROS.items() if kind.speaks], Go.ATTRACT)
    if len(tasks) == 1:
        tasks = GROUPS.get(tasks[0], ())
    return Menu(visit, tasks, Go.ATTRACT) if tasks else None


class Menu(Screen):
    name = "menu"

    def __init__(self, visit: Visit, tasks: Sequence[str], back: Destination) -> None:
        super().__init__(visit)
        self._tasks = dict(zip(map(Key, "12345678"), tasks, strict=False))
        self._back = back

    def actions(self) -> list[Action]:
        return [
            *(Action(key, "", partial(self._open, task)) for key, task in self._tasks.items()),
            *language_actions(self),
            Action(Key.NINE, _("Options"), lambda: options(self)),
            Action(
                Key.BACK, _("Finish") if self._back is Go.ATTRACT else _("Back"), lambda: self._back
            ),
        ]

    def spoken(self) -> str:
        picks = (
            _("Press {key}: {action}.", key=key, action=task_title(task))
            for key, task in self._tasks.items()
        )
        return " ".join([_("Choose a challenge") + ".", *picks])

    def draw(self, page: Page) -> None:
        title, cards = page.top_and_body.rows(64, 0, gap=14)
        page.text(_("Choose a challenge"), title, 42, bold=True)
        count = len(self._tasks)
        across = 1 if page.portrait else 3 if count in (3, 5, 6) else 2
        down = math.ceil(count / across)
        area = cards.centred(cards.w, min(cards.h - 10, 200 * down))
        cells = area.grid(across, down, gap=18 if down < 4 else 10)
        for (key, task), cell in zip(self._tasks.items(), cells, strict=False):
            length = _("{count} min", count=minutes(self.visit, task))
            choice_card(page, cell, key, task_title(task), task_blurb(task), length)

    def _open(self, task: str) -> Screen:
        return Menu(self.visit, GROUPS[task], self) if task in GROUPS else intro(self.visit, task)
