"""A bridge that prints a line a key, as the examples of Arduino's keypad libraries do."""

import re

from hardware.keypads.keys import KEY_FOR_CHARACTER, Key
from hardware.keypads.serial_protocol import LONGEST_BURST

_WORD = re.compile(r"""[^\s:=>.,;!'"()\[\]-]+""")
_ON_A_PAD = {*KEY_FOR_CHARACTER, *"abcd"}
_NO_PRESS = {"release", "released", "up", "hold", "held", "idle"}
_AROUND_A_KEY = _NO_PRESS | {
    "been", "button", "down", "has", "is", "key", "keypad", "press", "pressed", "the", "was", "you",
}  # fmt: skip
_LABELLED = re.compile(r"[^\d:=]+[:=]\s*\S\s*")  # In any language: "Taste: 5".
_STALE_MS = 1000


class LineDecoder:
    """Any other line, such as a board's greeting, is dropped."""

    saw_noise = False  # A line's end says where a key stops, so no pause need be waited for.

    def __init__(self) -> None:
        self._begun = b""
        self._last_ms = 0.0

    def decode(self, burst: bytes, at_ms: float) -> list[Key]:
        if at_ms - self._last_ms > _STALE_MS:  # What a reset left must not spoil the next line.
            self._begun = b""
        self._last_ms = at_ms
        *lines, begun = re.split(rb"[\r\n]", self._begun + burst)
        self._begun = begun[:LONGEST_BURST]
        if len(burst) > LONGEST_BURST:
            return []
        pressed = (key_in(line) or "" for line in lines)
        return [KEY_FOR_CHARACTER[key] for key in pressed if key in KEY_FOR_CHARACTER]


def key_in(line: bytes) -> str | None:
    """The key that it says was pressed. Blank for a release, and None if it is about no key."""
    text = line.decode(errors="replace").lower()
    words = _WORD.findall(text)
    keys = [word for word in words if word in _ON_A_PAD]
    others = {*words} - _ON_A_PAD
    if len(keys) != 1 or not (others <= _AROUND_A_KEY or _LABELLED.fullmatch(text)):
        return None
    return "" if others & _NO_PRESS else keys[0]
