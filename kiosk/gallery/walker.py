"""Walks through the real screens by their keys, with no display and no waiting."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from hardware.keypads.keys import KEY_FOR_CHARACTER, Key, KeyPress
from kiosk.play.services import Services
from kiosk.play.visit import Visit
from kiosk.screens.base import Destination, Go, Screen
from kiosk.screens.navigation import screen_for
from kiosk.screens.presentation import Presentation
from kiosk.screens.visitor.demo import CLEAN_RUN
from kiosk.tasks.game import VoidReason
from kiosk.words import ENGLISH, use_language

Snap = Callable[[str, Screen], None]


class Walker:
    screen: Screen

    def __init__(self, services: Services, snap: Snap) -> None:
        self.services = services
        self._snap = snap
        self._presses = 0

    def begin(self, first: Callable[[Visit], Screen]) -> Self:
        """With a new visitor."""
        visit = Visit(self.services)
        visit.speak_language(visit.language)
        return self.go(first(visit))

    def snap(self, name: str) -> Self:
        self._snap(name, self.screen)
        return self

    def go(self, destination: Destination, settle: bool = True) -> Self:
        if isinstance(destination, Go):
            destination = screen_for(destination, self.screen, self.services)
        self.screen = destination or self.screen
        self.screen.visit.speak_language(self.screen.visit.language)
        if self.screen.for_staff:
            use_language(ENGLISH)
        return self.go(self.screen.tick(0)) if settle and self.screen.name == "working" else self

    def press(self, keys: str, settle: bool = True) -> Self:
        """# is ENTER and * is BACK. Keys are a minute apart, so that none is a second tap."""
        for character in keys:
            self._presses += 1
            key = KEY_FOR_CHARACTER.get(character, Key.OTHER)
            press = KeyPress(
                key, "gpio", 60_000 * self._presses, letter=character * (key is Key.OTHER)
            )
            self.go(self.screen.press(press), settle)
        return self

    def watch(self, void: VoidReason | None = None) -> Self:
        """To the end of the presentations, judging any sums rightly."""
        while isinstance(self.screen, Presentation):
            if keys := self.screen.demo_keys():
                self.press(keys)
            else:
                self.go(self.screen.finish(replace(CLEAN_RUN, void=void)))
        return self

    def type_answer(self, change: Callable[[str], str] = str) -> Self:
        """The right answer, or what `change` makes of it, without the ENTER."""
        return self.press(change(self.watch().screen.demo_keys().rstrip("#")))

    def play(self, script: str) -> Self:
        """From a screen where ENTER starts a trial: + for each right answer and - for each miss."""
        for move in script:
            self.press("#").type_answer(str if move == "+" else _wrong).press("#")
        return self


def _wrong(digits: str) -> str:
    return digits[:-1] + str((int(digits[-1]) + 1) % 10)
