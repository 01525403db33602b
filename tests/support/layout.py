"""What must hold of every scene, checked without pixels."""

import os
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pygame

from hardware.display import Display
from hardware.keypads.keys import PadStyle
from kiosk.ui.page import Pad, Page
from kiosk.ui.painter import Painter
from kiosk.ui.scene import Box, Drawn, Rect, Text
from kiosk.ui.text.typeface import Typeface
from kiosk.ui.theme import DARK

SIZES = SMALLEST, HD, FULL_HD, UPRIGHT = (800, 480), (1280, 720), (1920, 1080), (1080, 1920)
# Each shape of screen with each pad. The two sizes of 16:9 differ only in rounding.
CABINETS = [
    *product([SMALLEST, UPRIGHT], PadStyle),
    (HD, PadStyle.CALCULATOR),
    (FULL_HD, PadStyle.PHONE),
]
typeface = cache(Typeface)


@cache
def contrast(one, other):
    def luminance(colour):
        channels = [value / 255 for value in colour]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _overlap(a, b):
    if a.y > b.y + b.h or b.y > a.y + a.h or a.x > b.x + b.w or b.x > a.x + a.w:
        return False  # As nearly all of the millions of pairs are.
    return (
        min(a.right, b.right) - max(a.x, b.x) > 0.5
        and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.5
    )


def _inside(a, b):
    return (
        a.x >= b.x - 0.6
        and a.y >= b.y - 0.6
        and a.right <= b.right + 0.6
        and a.bottom <= b.bottom + 0.6
    )


def _with_tails(text):
    drop = 0.18 * text.size if set(text.text) & set("gjpqy,") else 0
    return Rect(text.rect.x, text.rect.y, text.rect.w, text.rect.h + drop)


def faults(page):
    scene = page.scene
    found = []
    texts = [item for item in scene.items if isinstance(item, Text)]
    boxes = [item for item in scene.items if isinstance(item, Box)]
    found += [
        f"a box is off the screen: {box.rect}" for box in boxes if not _inside(box.rect, page.whole)
    ]
    drawings = [item for item in scene.items if isinstance(item, Drawn)]
    found += [
        "a picture is off the screen" for one in drawings if not _inside(one.rect, page.whole)
    ]
    for text in texts:
        under = [box for box in boxes if _overlap(box.rect, text.rect)]
        if not all(_inside(text.rect, area) for area in [page.whole, *(box.rect for box in under)]):
            found.append(f"{text.text!r} crosses an edge")
        ground = scene.items.index(under[-1]) if under else -1
        if any(_overlap(d.rect, text.rect) and scene.items.index(d) > ground for d in drawings):
            found.append(f"{text.text!r} overlaps a picture")
        if text.text.endswith("…"):
            found.append(f"{text.text!r} is cut short")
        if contrast(text.colour, under[-1].colour if under else scene.ground) < 7:
            found.append(f"{text.text!r} has too little contrast")
    inked = [(text.text, _with_tails(text)) for text in texts]
    for (one, a), (other, b) in combinations(inked, 2):
        if _overlap(a, b):
            found.append(f"{one!r} overlaps {other!r}")
    return found


def check_layout(screen):
    for size, style in CABINETS:
        screen.compose(page := Page(typeface(size), DARK, Pad(style)))
        assert faults(page) == [], f"{screen.name} at {size} on a {style} pad"
    if folder := os.environ.get("PICTURES"):
        _save_pictures(screen, Path(folder))


def _save_pictures(screen, folder):
    folder.mkdir(parents=True, exist_ok=True)
    number = len(list(folder.glob(f"{screen.name}-*-960.png")))
    for size, style in (((960, 540), PadStyle.PHONE), ((540, 960), PadStyle.CALCULATOR)):
        display = Display(size)
        painter = Painter(display)
        page = Page(painter.typeface, DARK, Pad(style))
        screen.compose(page)
        painter.draw(painter.prepare(page.scene))
        pygame.image.save(display.picture(), folder / f"{screen.name}-{number:03}-{size[0]}.png")
        display.close()
