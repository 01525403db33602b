"""Atkinson Hyperlegible at one display's scale: measuring, wrapping and rendering."""

from functools import lru_cache

import fontpkg_atkinson_hyperlegible as _package
import pygame

from kiosk.ui.scene import Colour

CAP_HEIGHT = 0.668  # Of the size. Digits are as tall as capitals.
_SHORT_SIDE = 540
_LONG_SIDE = 900


class Typeface:
    """Also fixes the layout unit: a display is at least 900 by 540 of them, either way up."""

    def __init__(self, pixels: tuple[int, int]) -> None:
        pygame.font.init()
        self.pixels = pixels
        self.scale = _scale_of(pixels)
        self._font = lru_cache(maxsize=48)(_open_font)
        self.width = lru_cache(maxsize=4096)(self._width)

    def render(
        self, text: str, size: float, bold: bool, colour: Colour
    ) -> tuple[pygame.Surface, int]:
        """The picture of a line, and how many pixels down its baseline is."""
        font, text = self._sized(size, bold), _drawable(text)
        if not font.size(text)[0]:  # SDL_ttf refuses to draw nothing.
            return pygame.Surface((1, 1), pygame.SRCALPHA), 0
        # SDL_ttf makes room above for an accent that rises past the font's ascent.
        glyphs = [glyph for glyph in font.metrics(text) if glyph]
        tallest = max((glyph[3] for glyph in glyphs), default=0)
        line, baseline = font.render(text, True, colour), max(font.get_ascent(), tallest)
        if not (text.isascii() and text.isalnum()):
            return line, baseline
        # Nearly half of a digit's line is empty, and would be stored and blended for nothing.
        top, lowest = max(0, baseline - tallest - 1), min(glyph[2] for glyph in glyphs)
        inked = pygame.Rect(0, top, line.width, baseline - lowest + 1 - top)
        return line.subsurface(inked.clip(line.get_rect())), baseline - top

    def wrap(
        self, text: str, size: float, bold: bool, width: float, split_words: bool
    ) -> list[str]:
        """Break at spaces and newlines. A word wider than `width` is split, or left too wide."""
        lines = []
        for paragraph in text.split("\n"):
            if self.width(paragraph, size, bold) <= width:
                lines.append(paragraph)
                continue
            line, *words = paragraph.split(" ")
            for word in words:
                if self.width(f"{line} {word}", size, bold) <= width:
                    line += f" {word}"
                else:
                    lines.append(line)
                    line = word
            lines.append(line)
        if not split_words:
            return lines
        return [piece for line in lines for piece in self._split(line, size, bold, width)]

    def _split(self, line: str, size: float, bold: bool, width: float) -> list[str]:
        pieces = [""]
        for character in line:
            if pieces[-1] and self.width(pieces[-1] + character, size, bold) > width:
                pieces.append("")
            pieces[-1] += character
        return pieces

    def _width(self, text: str, size: float, bold: bool) -> float:
        return self._sized(size, bold).size(_drawable(text))[0] / self.scale

    def _sized(self, size: float, bold: bool) -> pygame.font.Font:
        return self._font(max(1, round(size * self.scale)), bold)


def _drawable(text: str) -> str:
    """Without control codes, zero-width marks and halves of characters, which fonts lack."""
    if text.isprintable():
        return text
    spaced = (" " if character.isspace() else character for character in text)
    return "".join(character for character in spaced if character.isprintable())


def _scale_of(pixels: tuple[int, int]) -> float:
    """Pixels to a layout unit."""
    return min(min(pixels) / _SHORT_SIDE, max(pixels) / _LONG_SIDE)


def _open_font(pixels: int, bold: bool) -> pygame.font.Font:
    name = f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf"
    return pygame.font.Font(_package.ROOT / "files" / name, pixels)
