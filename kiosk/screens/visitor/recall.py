"""Typing an answer."""

from collections.abc import Callable

from hardware.keypads.keys import Key, KeyPress
from kiosk.common.words import _, ngettext
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.visitor.play import InPlay, Play
from kiosk.tasks.game import Trial
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import entry, tile_slots


class Recall(InPlay):
    """Takes the answer to the open trial. It is never timed.

    With `extra` places an answer may be too long, and may also be empty. `names` label the places.
    """

    name = "recall"

    def __init__(
        self,
        play: Play,
        prompt: str,
        submit: Callable[[str], Screen],
        extra: int = 0,
        names: str = "",
    ) -> None:
        super().__init__(play)
        assert play.session.game.open, "a trial has begun"
        self.trial: Trial = play.session.game.open
        self.typed = ""
        self.prompt = prompt
        self._length = len(self.trial.expected)
        self._submit = submit
        self._extra = extra
        self._names = names

    def actions(self) -> list[Action]:
        done = Action(Key.ENTER, _("Done"), lambda: self._submit(self.typed))
        if not self.typed:
            stop = self.play.stop_actions(self)
            return [done, *stop] if self._extra else stop
        delete = Action(Key.BACK, _("Delete"), lambda: self._set(self.typed[:-1]))
        return [done, delete, Action(Key.STOP, "", self.play.stop)]

    def press(self, press: KeyPress) -> Destination:
        if character := self.character(press):
            return self._set((self.typed + character)[: self._length + self._extra])
        # Someone who types "5 0 7" has not finished at the first space.
        return None if press.key is Key.NEXT else super().press(press)

    def character(self, press: KeyPress) -> str:
        return press.key.value if press.key.isdigit() else ""

    def demo_keys(self) -> str:
        return self.trial.expected + "#"

    def spoken(self) -> str:
        return " ".join(self.typed) or self.prompt

    def echo(self, press: KeyPress) -> str:
        if press.key.isdigit():
            return self.typed[-1]
        return _("Deleted") if press.key is Key.BACK else ""

    def draw(self, page: Page) -> None:
        self.play.header(page, "" if self._names else digit_count(self._length))
        area = page.body.centred(page.body.w, min(page.body.h, 620))
        prompt, tiles, _rest = area.rows(130 if self._length < 20 or page.portrait else 70, 0, 40)
        page.text(self.prompt, prompt, 36, bold=True, align="centre")
        self.draw_entry(page, tiles)

    def draw_entry(self, page: Page, area: Rect) -> None:
        slots = tile_slots(area, max(self._length, len(self.typed)), 1.15, wrap=not self._names)
        with page._left_to_right(area):
            entry(page, slots, self.typed)
            for name, slot in zip(self._names, slots, strict=False):
                page.text(
                    name,
                    slot._replace(y=slot.y - 46, h=42),
                    34,
                    page.theme.accent,
                    bold=True,
                    align="centre",
                )

    def _set(self, typed: str) -> Screen:
        self.typed = typed
        return self


def digit_count(count: int) -> str:
    return ngettext("{count} digit", "{count} digits", count)


def digits_prompt(backward: bool) -> str:
    if backward:
        return _("Type the digits backwards, the last one first")
    return _("Type the digits in the same order")


def watch_headline(backward: bool) -> str:
    return _("Watch, then type them backwards") if backward else _("Watch, then type them back")
