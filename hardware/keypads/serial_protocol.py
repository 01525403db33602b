"""Bytes from a serial bridge as keys: one ASCII character a key, among whatever else it prints."""

import math
import re

from hardware.keypads.keys import KEY_FOR_CHARACTER, Key

LONGEST_BURST = 128

_KEYS = {ord(character): key for character, key in KEY_FOR_CHARACTER.items()}
_KEYS |= {0x08: Key.BACK, 0x7F: Key.BACK}
_LINE = re.compile(rb"([^\r\n]*)(\r\n|\n\r|\r|\n|\Z)")
_NOISE_BYTES = 3
_SPLIT_LINE_END_MS = 100


class SerialDecoder:
    """Decodes bursts: runs of bytes with no pause in them.

    A board that resets prints a banner or garbage, which can hold digits and line ends. So a
    line with several bytes that are no key is dropped whole, with the blank lines around it.
    """

    def __init__(self) -> None:
        self.saw_noise = False  # In the latest burst.
        self._other_half = b""
        self._last_ms = -math.inf

    def decode(self, burst: bytes, at_ms: float) -> list[Key]:
        if at_ms - self._last_ms < _SPLIT_LINE_END_MS:
            burst = burst.removeprefix(self._other_half)
        lines = _LINE.findall(burst)[:-1]  # The pattern also matches the nothing at the end.
        self._other_half = {b"\r": b"\n", b"\n": b"\r"}.get(lines[-1][1], b"") if lines else b""
        self._last_ms = at_ms
        flood = len(burst) > LONGEST_BURST
        self.saw_noise = flood or any(_is_noise(text) for text, _ in lines)
        keys: list[Key] = []
        for text, end in lines:
            if not flood and not _is_noise(text):
                keys += [_KEYS[byte] for byte in text if byte in _KEYS]
                if end and not self.saw_noise:
                    keys.append(Key.ENTER)
        return keys


def _is_noise(text: bytes) -> bool:
    return sum(byte not in _KEYS for byte in text.replace(b" ", b"")) >= _NOISE_BYTES
