"""A screen of numbered cards."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hardware.keypads.keys import Key
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Destination, Screen
from kiosk.ui.page import Page
from kiosk.ui.widgets import choice_card, setting_card
from kiosk.words import _


@dataclass(frozen=True)
class Choice:
    label: str
    go: Callable[[], Destination]
    detail: str = ""
    value: str | None = None


class Choices(Screen):
    """`choices` is asked afresh each time, so that values stay current. `done` gives the keys
    beside BACK. With more than one page, ENTER turns it.
    """

    def __init__(
        self,
        visit: Visit,
        name: str,
        title: str,
        choices: Callable[[], Sequence[Choice]],
        back: Destination,
        note: Callable[[], str] = str,
        per_page: int = 10,
        done: Callable[[], Sequence[Action]] = list,
    ) -> None:
        super().__init__(visit)
        self.name = name
        self._title = title
        self._choices = choices
        self._back = back
        self._note = note
        self._per_page = per_page
        self._done = done
        self._page = 0

    def actions(self) -> list[Action]:
        actions = [Action(key, "", choice.go) for key, choice in self._shown()]
        if len(self._choices()) > self._per_page:
            actions.append(Action(Key.ENTER, _("More"), self._turn))
        return [*actions, *self._done(), Action(Key.BACK, _("Back"), lambda: self._back)]

    def draw(self, page: Page) -> None:
        shown = self._shown()
        title, note, cards = page.top_and_body.rows(44, 60 if page.portrait else 32, 0, gap=6)
        page.text(self._title, title, 36, bold=True)
        page.text(self._note(), note, 20, page.theme.accent)
        across = 1 if page.portrait or len(shown) <= 4 else 2
        down = max(1, math.ceil(len(shown) / across))
        area = cards._replace(h=min(cards.h - 6, 104 * down))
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
