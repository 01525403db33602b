"""Typing an answer."""

from collections.abc import Callable

from hardware.keypads.keys import Key, KeyPress
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.visitor.play import InPlay, Play
from kiosk.ui.page import Page
from kiosk.ui.widgets import entry, header, tile_slots
from kiosk.words import _, ngettext


class Recall(InPlay):
    """Takes 1 to `length` digits. It is never timed."""

    name = "recall"

    def __init__(
        self, play: Play, prompt: Callable[[], str], length: int, submit: Callable[[str], Screen]
    ) -> None:
        super().__init__(play)
        self.typed = ""
        self._prompt = prompt
        self._length = length
        self._submit = submit

    def actions(self) -> list[Action]:
        if not self.typed:
            return self.stop_actions()
        return [
            Action(Key.ENTER, _("Done"), lambda: self._submit(self.typed)),
            Action(Key.BACK, _("Delete"), lambda: self._set(self.typed[:-1])),
            Action(Key.STOP, "", self.play.stop),
        ]

    def press(self, press: KeyPress) -> Destination:
        if press.key.isdigit():
            return self._set((self.typed + press.key)[: self._length])
        # Someone who types "5 0 7" has not finished at the first space.
        return None if press.key is Key.NEXT else super().press(press)

    def draw(self, page: Page) -> None:
        header(page, self.play.title, digit_count(self._length))
        prompt, tiles, _rest = page.body.centred(page.body.w, min(page.body.h, 560)).rows(
            130, 0, 40
        )
        page.text(self._prompt(), prompt, 36, bold=True, align="centre")
        entry(page, tile_slots(tiles, self._length, largest=1.15), self.typed)

    def _set(self, typed: str) -> Screen:
        self.typed = typed
        return self


def digit_count(count: int) -> str:
    return ngettext("{count} digit", "{count} digits", count)
