"""Rendering a language's letters ahead of need, for screens whose words cannot be foreseen."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from kiosk.ui.text.typeface import Typeface
from kiosk.ui.text.typesetting import SMALLEST_TEXT

_USUAL_SIZES = range(SMALLEST_TEXT, 33)
_MOST_LETTERS = 100  # A font's cache would not hold Chinese or Korean.


@lru_cache(maxsize=4)
def alphabet_steps(typeface: Typeface, letters: tuple[str, ...]) -> Iterator[None]:
    """Each step renders one letter at one size. A later call goes on where the last left off."""
    if len(letters) <= _MOST_LETTERS:
        for size, bold, letter in product(_USUAL_SIZES, (False, True), letters):
            # Alone, first, in the middle and last: a joined script has a shape for each.
            typeface.render(f"{letter} {letter * 3}", size, bold, (0, 0, 0))
            yield
