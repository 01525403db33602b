"""Measuring, wrapping and rendering text at one display's scale.

Plain text is in Atkinson Hyperlegible. Any other is divided into runs, each in a font that has it.
"""

import re
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

import pygame

from kiosk.ui.scene import Colour
from kiosk.ui.text.fonts import (
    Weight,
    Writing,
    is_plain,
    own_typeface,
    sized,
    visible,
    writing_in_use,
)
from kiosk.ui.text.runs import SOFT_HYPHEN, Run, letters, runs, words

CAP_HEIGHT = 0.668  # Of the size. Digits are as tall as capitals.
_SHORT_SIDE = 540
_LONG_SIDE = 900
_OpenFont = Callable[[int, Weight], pygame.font.Font]


class Typeface:
    """Text at one display's scale. A display is at least 900 by 540 layout units."""

    def __init__(
        self,
        pixels: tuple[int, int],
        writing: Writing | None = None,
        open_font: _OpenFont | None = None,
    ) -> None:
        pygame.font.init()
        self.pixels = pixels
        self.scale = scale_of(pixels)
        self._font = open_font or lru_cache(maxsize=48)(_open_font)
        self.width = lru_cache(maxsize=4096)(self._width)
        self._run_width = lru_cache(maxsize=4096)(self._measured)  # Wrapping tries a word often.
        self.writing = writing or Writing()
        self._for: Callable[[Writing], Typeface] = lru_cache(maxsize=4)(self._variant)

    def render(
        self, text: str, size: float, bold: Weight, colour: Colour
    ) -> tuple[pygame.Surface, int]:
        """The picture of a line, and how many pixels down its baseline is."""
        if not is_plain(text) or self.writing.has_own_font_for(bold):
            pieces = runs(text, bold, self.writing)
            return _joined([_rendered(self._ready(one, size), one.text, colour) for one in pieces])
        font, text = self._font(self._px(size), bold), visible(text)
        line, baseline = _rendered(font, text, colour)
        if not (text.isascii() and text.isalnum()):
            return line, baseline
        # Nearly half of a digit's line is empty, and would be stored and blended for nothing.
        glyphs = [glyph for glyph in font.metrics(text) if glyph]
        top = max(0, baseline - max(glyph[3] for glyph in glyphs) - 1)
        lowest = min(glyph[2] for glyph in glyphs)
        inked = pygame.Rect(0, top, line.width, baseline - lowest + 1 - top)
        return line.subsurface(inked.clip(line.get_rect())), baseline - top

    def wrap(
        self, text: str, size: float, bold: Weight, width: float, split_words: bool
    ) -> list[str]:
        """Break between words and at newlines. A word wider than `width` is split, or left so.

        Only such a word is broken at its soft hyphens, since whole words are easier to read.
        """

        def parts(word: str) -> list[str]:
            if SOFT_HYPHEN in word and self.width(word.rstrip(), size, bold) > width:
                return re.split(rf"(?<={SOFT_HYPHEN})(?=\w)", word)
            return [word]

        lines = []
        for paragraph in text.split("\n"):
            if self.width(paragraph, size, bold) <= width:
                lines.append(paragraph)
            else:
                plain = is_plain(paragraph)
                pieces = (
                    [f"{word} " for word in paragraph.split(" ")] if plain else words(paragraph)
                )
                pieces = [part for word in pieces for part in parts(word)]
                lines += self._filled(pieces, size, bold, width)
        if not split_words:
            return lines
        return [piece for line in lines for piece in self._split(line, size, bold, width)]

    def for_language_in_use(self) -> "Typeface":
        """This one, for the language now in use."""
        writing = writing_in_use()
        return self if writing == self.writing else self._for(writing)

    def _variant(self, writing: Writing) -> "Typeface":
        return Typeface(self.pixels, writing, self._font)

    def _split(self, line: str, size: float, bold: Weight, width: float) -> list[str]:
        if self.width(line, size, bold) <= width:
            return [line]
        return self._filled(list(line) if is_plain(line) else letters(line), size, bold, width)

    def _filled(self, pieces: list[str], size: float, bold: Weight, width: float) -> list[str]:
        """Lines, each with as many pieces as fit."""

        def line(count: int) -> str:
            text = "".join(pieces[:count])
            if text.endswith(SOFT_HYPHEN) and count < len(pieces):
                return f"{text[:-1]}-"
            return text.removesuffix(" ")

        def fits(count: int) -> bool:
            return self.width(line(count), size, bold) <= width

        # Measuring is slow, so each line starts from the length that an average letter gives.
        usual = width * len(whole := line(len(pieces))) / max(self.width(whole, size, bold), 1)
        lines = []
        while pieces:
            count = max(1, bisect(list(accumulate(map(len, pieces))), usual + 1))
            while count > 1 and not fits(count):
                count -= 1
            while count < len(pieces) and fits(count + 1):
                count += 1
            lines.append(line(count))
            pieces = pieces[count:]
        return lines or [""]

    def _width(self, text: str, size: float, bold: Weight) -> float:
        if is_plain(text) and not self.writing.has_own_font_for(bold):
            return self._font(self._px(size), bold).size(visible(text))[0] / self.scale
        pieces = runs(text, bold, self.writing)
        return sum(self._run_width(one, size) for one in pieces) / self.scale

    def _measured(self, run: Run, size: float) -> int:
        return self._ready(run, size).size(run.text)[0]

    def _ready(self, run: Run, size: float) -> pygame.font.Font:
        font = sized(run.font, self._px(size))
        font.set_script(run.script)
        font.set_direction(pygame.DIRECTION_RTL if run.is_right_to_left else pygame.DIRECTION_LTR)
        return font

    def _px(self, size: float) -> int:
        return max(1, round(size * self.scale))


def _rendered(font: pygame.font.Font, text: str, colour: Colour) -> tuple[pygame.Surface, int]:
    try:
        picture = font.render(text, True, colour)
    except pygame.error:
        if font.size(text)[0]:
            raise
        return pygame.Surface((1, 1), pygame.SRCALPHA), 0  # SDL_ttf refuses to draw nothing.
    # SDL_ttf makes room above for an accent that rises past the font's ascent.
    tallest = max((glyph[3] for glyph in font.metrics(text) if glyph), default=0)
    return picture, max(font.get_ascent(), tallest)


def _joined(pieces: list[tuple[pygame.Surface, int]]) -> tuple[pygame.Surface, int]:
    """Put rendered runs side by side, on one baseline."""
    above = max((baseline for _piece, baseline in pieces), default=0)
    below = max((piece.height - baseline for piece, baseline in pieces), default=1)
    width = sum(piece.width for piece, _baseline in pieces)
    line, x = pygame.Surface((max(1, width), above + below), pygame.SRCALPHA), 0
    for piece, baseline in pieces:
        line.blit(piece, (x, above - baseline), special_flags=pygame.BLEND_RGBA_MAX)
        x += piece.width
    return line, above


def scale_of(pixels: tuple[int, int]) -> float:
    """Pixels to a layout unit."""
    return min(min(pixels) / _SHORT_SIDE, max(pixels) / _LONG_SIDE)


def _open_font(pixels: int, bold: Weight) -> pygame.font.Font:
    return pygame.font.Font(own_typeface(bold).path, pixels)
