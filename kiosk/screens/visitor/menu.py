"""Choosing a task."""

import math
from functools import partial

from hardware.keypads.keys import Key
from kiosk.screens.base import Action, Go, Screen
from kiosk.screens.visitor.catalog import TASKS
from kiosk.task_names import task_title
from kiosk.ui.page import Page
from kiosk.ui.widgets import choice_card
from kiosk.words import _


class Menu(Screen):
    name = "menu"

    def actions(self) -> list[Action]:
        picks = [
            Action(Key(str(number)), "", partial(task.intro, self.visit))
            for number, task in enumerate(TASKS.values(), start=1)
        ]
        return [*picks, Action(Key.BACK, _("Finish"), lambda: Go.ATTRACT)]

    def draw(self, page: Page) -> None:
        title, cards = page.top_and_body.rows(64, 0, gap=14)
        page.text(_("Choose a challenge"), title, 42, bold=True)
        across = 1 if page.portrait else 2 if len(TASKS) <= 4 else 3
        down = math.ceil(len(TASKS) / across)
        cells = cards.centred(cards.w, min(cards.h, 220 * down)).grid(across, down, gap=18)
        for number, ((name, task), cell) in enumerate(zip(TASKS.items(), cells, strict=False), 1):
            minutes = _("{count} min", count=task.minutes)
            choice_card(page, cell, Key(str(number)), task_title(name), task.blurb(), minutes)
