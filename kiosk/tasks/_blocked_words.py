"""The words that a museum adds to the name filter."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from kiosk.tasks.nicknames import _bare

_SHORTEST_PART = 4  # A shorter word is inside too many harmless ones.


class BlockedWords:
    """Like the built-in filter, it sees through spacing, accents, repeats and digits for letters.

    A word of four letters or more is refused anywhere in a name, and a shorter one only as a word.
    """

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._words = {bare: _squeezed(bare) for word in words if (bare := _folded(word))}

    def refuses(self, name: str) -> bool:
        whole = _folded(name)
        words = {whole, *map(_folded, re.findall(r"[^\s_-]+", name))}
        words |= {*map(_folded, re.findall(r"[^\W\d_]+", name))}
        squeezed = _squeezed(whole)
        return any(
            re.search(_pattern(word), whole)
            if len(word) >= _SHORTEST_PART
            else any(re.fullmatch(_pattern(word) + "s?", one) for one in words)
            for word, letters in self._words.items()
            if letters in squeezed  # Quick, so that a list of thousands does not delay a key.
        )


def _folded(text: str) -> str:
    return _bare("".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))))


def _squeezed(text: str) -> str:
    return "".join(letter for letter, _run in groupby(text))


def _pattern(word: str) -> str:
    return "".join(f"{re.escape(letter)}{{{len(list(run))},}}" for letter, run in groupby(word))
