"""The colours. Any of them that is used for text has 7:1 contrast with what lies under it."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from kiosk.ui.scene import Colour


@dataclass(frozen=True)
class Theme:
    ground: Colour
    card: Colour
    ink: Colour
    dim: Colour
    accent: Colour
    right: Colour
    wrong: Colour  # As text, on the ground only.
    bar: Colour  # Never text.


DARK = Theme(
    ground=(0x10, 0x16, 0x2A),
    card=(0x1D, 0x27, 0x45),
    ink=(0xF5, 0xF3, 0xEC),
    dim=(0xA9, 0xB4, 0xD0),
    accent=(0xFF, 0xC2, 0x4B),
    right=(0x5F, 0xD6, 0xB4),
    wrong=(0xFF, 0x8F, 0x7A),
    bar=(0x5B, 0x70, 0xB0),
)
LIGHT = Theme(
    ground=(0xEC, 0xEA, 0xE1),
    card=(0xFF, 0xFF, 0xFF),
    ink=(0x10, 0x16, 0x2A),
    dim=(0x3D, 0x48, 0x66),
    accent=(0x73, 0x3C, 0x00),
    right=(0x00, 0x55, 0x3F),
    wrong=(0x93, 0x1B, 0x0A),
    bar=(0x8A, 0x9B, 0xCF),
)


@lru_cache(maxsize=8)
def theme_for(name: str, accent: str = "") -> Theme:
    """A museum's accent, as #RRGGBB, is moved towards the ink until it can be read."""
    theme = LIGHT if name == "light" else DARK
    if not accent:
        return theme
    wanted = bytes.fromhex(accent.lstrip("#"))
    for percent in range(101):
        red, green, blue = (
            a + (b - a) * percent // 100 for a, b in zip(wanted, theme.ink, strict=True)
        )
        if all(_contrast((red, green, blue), under) >= 7 for under in (theme.ground, theme.card)):
            break
    return replace(theme, accent=(red, green, blue))


def _contrast(one: Colour, other: Colour) -> float:
    """As WCAG defines it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    shares = [value / 255 for value in colour]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else math.pow((c + 0.055) / 1.055, 2.4) for c in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
