"""Typing a name on twelve keys."""

import math

from hardware.keypads.keys import Key, KeyPress
from kiosk.common.words import _
from kiosk.records import players
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.query import Query, Waiting
from kiosk.tasks.nicknames import NAME_LENGTHS, is_offensive, name_key
from kiosk.ui.page import Page
from kiosk.ui.widgets import header, lettered_pad

_TAPS = {
    "1": "-", "2": "abc", "3": "def", "4": "ghi", "5": "jkl",
    "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz", "0": " ",
}  # fmt: skip
_SAME_LETTER_MS = 1200


class NameEntry(Screen):
    """Multi-tap, as on an old phone: each press steps through a key's letters and its digit."""

    name = "type_name"

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.visit)
        self._parent = parent
        self._typed = self._problem = ""
        self._last: tuple[str, float] = "", -math.inf

    def actions(self) -> list[Action]:
        done = Action(Key.ENTER, _("Done"), self._submit)
        if self._typed:
            return [done, Action(Key.BACK, _("Delete"), lambda: self._set(self._typed[:-1]))]
        return [Action(Key.BACK, _("Cancel"), lambda: self._parent)]

    def press(self, press: KeyPress) -> Destination:
        (last_key, last_ms), self._last = self._last, (press.key, press.at_ms)
        if press.letter or press.key is Key.NEXT:
            return self._set(self._typed + (press.letter.lower() or " "))
        if not press.key.isdigit():
            return super().press(press)
        cycle = _TAPS[press.key] + press.key
        quick = press.at_ms - last_ms < _SAME_LETTER_MS + self.services.settings.keypad.same_key_ms
        if press.key == last_key and quick and self._typed[-1:] in cycle:
            return self._set(
                self._typed[:-1] + cycle[(cycle.index(self._typed[-1]) + 1) % len(cycle)]
            )
        return self._set(self._typed + cycle[0])

    def draw(self, page: Page) -> None:
        header(page, _("Type a name"))
        body = page.body.inset(0, 4)
        words, pad = body.rows(0, 380, gap=16) if page.portrait else body.columns(0, 390, gap=28)
        field, note = words.centred(words.w, 220).rows(84, 0, gap=14)
        page.box(field, edge=page.theme.stroke)
        page.text(self._typed.title().replace(" ", "\xa0") + "|", field.inset(14, 8), 40, bold=True)
        hint = _("Press a key again for its next letter. Wait a moment to use the same key twice.")
        page.text(
            self._problem or hint,
            note,
            23,
            page.theme.wrong if self._problem else page.theme.dim,
            top=True,
        )
        lettered_pad(
            page, pad, {key: letters.upper().replace(" ", "_") for key, letters in _TAPS.items()}
        )

    def _set(self, typed: str, problem: str = "") -> Screen:
        self._typed, self._problem = typed[: NAME_LENGTHS[-1]], problem
        return self

    def _submit(self) -> Screen:
        name, player = " ".join(self._typed.title().split()), self.visit.player
        if len(name_key(name)) not in NAME_LENGTHS:
            return self._set(self._typed, _("A name needs at least 3 letters."))
        if is_offensive(name) or self.services.exhibit.blocked_words.refuses(name):
            return self._set("", _("Please choose a different name."))

        def claimed(free: bool) -> Screen:
            return (
                self._parent
                if free
                else self._set(self._typed, _("Someone has that name, or nearly."))
            )

        return Waiting(
            self.visit,
            Query(self.visit, lambda store: players.claim_name(store, player, name), True),
            claimed,
        )
