"""The colours. Any of them that is used for text has 7:1 contrast with what lies under it."""

from dataclasses import dataclass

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
