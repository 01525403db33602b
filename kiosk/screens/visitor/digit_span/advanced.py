"""The three settings of digit span, which a visitor may change for their own visit."""

from functools import partial

from msgspec.structs import replace

from hardware.keypads.keys import Key
from kiosk.screens.base import Action, Screen
from kiosk.screens.number_entry import NumberEntry
from kiosk.tasks.digit_span import LIMITS, Rules
from kiosk.ui.page import Page
from kiosk.ui.widgets import setting_card
from kiosk.words import _


class Advanced(Screen):
    name = "advanced"

    def __init__(self, intro: Screen, backward: bool) -> None:
        super().__init__(intro.visit)
        self._intro = intro
        self._backward = backward

    def actions(self) -> list[Action]:
        edits = [
            Action(Key(str(number)), "", partial(self._edit, name))
            for number, name in enumerate(LIMITS, start=1)
        ]
        return [
            *edits,
            Action(Key.ENTER, _("Done"), lambda: self._intro),
            Action(Key.ZERO, _("Reset all"), self._reset),
            Action(Key.BACK, "", lambda: self._intro),
        ]

    def draw(self, page: Page) -> None:
        title, note, cards = page.top_and_body.rows(56, 56 if page.portrait else 30, 0, gap=10)
        page.text(_("Advanced"), title, 42, bold=True)
        page.text(_("These last until the end of your visit."), note, 22, page.theme.dim)
        cells = cards._replace(h=min(cards.h, 380)).grid(1, len(LIMITS), gap=14)
        for number, (name, cell) in enumerate(zip(LIMITS, cells, strict=True), start=1):
            value = self._shown(getattr(self.visit.digit_span, name))
            setting_card(page, cell, Key(str(number)), *_words(name), str(value))

    def _shown(self, value: int | None) -> int:
        return Rules(self._backward).first_length if value is None else value

    def _edit(self, name: str) -> Screen:
        usual = getattr(self.services.settings.digit_span, name)

        def accept(value: int | None) -> Screen:
            changed = {name: usual if value is None else value}
            self.visit.digit_span = replace(self.visit.digit_span, **changed)
            return self

        return NumberEntry(self, *_words(name), LIMITS[name], accept, self._shown(usual))

    def _reset(self) -> Screen:
        self.visit.digit_span = self.services.settings.digit_span
        return self


def _words(name: str) -> tuple[str, str]:
    return {
        "rate_ms": (_("Time per digit"), _("In milliseconds: 1000 is one second")),
        "start_length": (_("Start length"), _("Digits in the first list")),
        "misses_allowed": (_("Misses allowed"), _("Extra tries at each length")),
    }[name]
