"""The pieces that screens are made of."""

import math
from collections.abc import Sequence
from typing import Literal

from hardware.keypads.keys import Key
from kiosk.ui.page import Page
from kiosk.ui.scene import Colour, Point, Rect

Mark = Literal["tick", "cross", "plus", "minus", "arrow", "down", "swap", "alert", "star", "void"]

_MARKS: dict[Mark, list[list[Point]]] = {
    "tick": [[(-1, 0.05), (-0.35, 0.7), (1, -0.7)]],
    "cross": [[(-0.7, -0.7), (0.7, 0.7)], [(-0.7, 0.7), (0.7, -0.7)]],
    "plus": [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]],
    "minus": [[(-1, 0), (1, 0)]],
    "arrow": [[(-1, 0), (1, 0)], [(0.3, -0.7), (1, 0), (0.3, 0.7)]],
    "down": [[(0, -1), (0, 1)], [(-0.7, 0.3), (0, 1), (0.7, 0.3)]],
    "swap": [
        [(-1.3, 0), (1.3, 0)],
        [(0.7, -0.6), (1.3, 0), (0.7, 0.6)],
        [(-0.7, -0.6), (-1.3, 0), (-0.7, 0.6)],
    ],
    "alert": [[(0, -1), (0, 0.25)], [(0, 1)]],
    "star": [[(-x, -y), (x, y)] for x, y in ((0, 1), (0.87, 0.5), (0.87, -0.5))],
    "void": [
        [(math.cos(step * math.pi / 12), math.sin(step * math.pi / 12)) for step in range(-1, 19)],
        [(-0.1, -1.45), (0.35, -1), (-0.1, -0.55)],
    ],
}
_TILE = 76, 96
_TILE_GAP = 12


def mark(page: Page, kind: Mark, centre: Point, size: float, colour: Colour) -> None:
    for path in _MARKS[kind]:
        points = [(centre[0] + x * size / 2, centre[1] + y * size / 2) for x, y in path]
        page.line(points, max(2.5, size / 6), colour)


def header(page: Page, left: str, right: str = "") -> None:
    wanted = [page.width_of(text, 22, False) + 1 for text in (left, right)]
    room = (page.header.w - 12) * wanted[0] / sum(wanted)
    left_area, right_area = page.header.columns(room, 0, gap=12)
    page.text(left, left_area, 22, page.theme.dim)
    if right:
        page.text(right, right_area, 22, page.theme.dim, align="right")


def keycap_width(page: Page, key: Key, height: float = 36) -> float:
    return max(height, page.width_of(page.pad.label(key), int(height * 0.5), True) + height * 0.5)


def keycap(page: Page, key: Key, area: Rect, colour: Colour | None = None) -> None:
    """A key, labelled as on the real pad."""
    page.box(area, colour or page.theme.ink, area.h * 0.22)
    label = page.pad.label(key)
    if label == "*":  # The font's asterisk is a small, raised one.
        mark(page, "star", area.centre, area.h * 0.42, page.theme.ground)
    else:
        size = area.h * (0.6 if len(label) == 1 else 0.5)
        page.text(label, area.inset(2), size, page.theme.ground, bold=True, align="centre")


def footer(page: Page, hints: Sequence[tuple[Key, str]]) -> None:
    """The keys that work now, along the bottom."""
    lines = page.footer.rows(0, 0, gap=12) if page.portrait else [page.footer]
    for size in range(22, 12, -1):
        height, gap = min(36, size * 1.8), size * 1.4
        placed = []
        line, x = 0, 0.0
        for key, label in hints:
            cap, words = keycap_width(page, key, height), page.width_of(label, size, False)
            if x and x + cap + 10 + words > page.footer.w:
                line, x = line + 1, 0
            placed.append((line, x, cap, words))
            x += cap + 10 + words + gap
        if line < len(lines):
            break
    for (key, label), (row, x, cap, words) in zip(hints, placed, strict=True):
        area = lines[row - line - 1 if line < len(lines) else min(row, len(lines) - 1)]
        cap_area, text_area, _ = area.moved(x, 0).columns(cap, words + 0.01, 0, gap=10)
        keycap(page, key, cap_area.centred(cap, height))
        page.text(label, text_area, size)


def tile_slots(area: Rect, count: int, largest: float = 1.0, left: bool = False) -> list[Rect]:
    """Places for `count` digits, in as many lines as makes them largest."""

    def scale_in(lines: int) -> float:
        across = math.ceil(count / lines) * (_TILE[0] + _TILE_GAP) - _TILE_GAP
        down = lines * (_TILE[1] + _TILE_GAP) - _TILE_GAP
        return min(largest, area.w / across, area.h / down)

    # One more line has to earn its place: a list is easier to read unbroken.
    lines = max(range(1, 7), key=lambda lines: scale_in(lines) * 0.75**lines)
    scale, per_line = scale_in(lines), math.ceil(count / lines)
    gap = _TILE_GAP * scale
    block = area.centred(
        per_line * (_TILE[0] * scale + gap) - gap, lines * (_TILE[1] * scale + gap) - gap
    )
    return (block._replace(x=area.x) if left else block).grid(per_line, lines, gap)[:count]


def tile(
    page: Page, area: Rect, text: str = "", edge: Colour | None = None, ink: Colour | None = None
) -> None:
    page.box(area, radius=min(12, area.w / 5), edge=edge)
    page.text(text, area.inset(2), min(area.h * 0.68, area.w * 0.9), ink, bold=True, align="centre")


def entry(page: Page, slots: Sequence[Rect], typed: str) -> None:
    """What has been typed so far, with the next place outlined."""
    for index, slot in enumerate(slots):
        edge = page.theme.accent if index == len(typed) else None
        tile(page, slot, typed[index : index + 1], edge)


def message(page: Page, title: str, detail: str, sign: Mark | None = None) -> None:
    """A screen with one thing to say."""
    area = page.body.centred(min(page.body.w, 760), min(page.body.h, 380 if page.portrait else 330))
    top, heading, words = area.rows(80 if sign else 30, 110, 0, gap=6)
    if sign:
        mark(page, sign, top.centre, 56, page.theme.accent)
    page.text(title, heading, 44, bold=True, align="centre")
    page.text(detail, words, 26, page.theme.dim, align="centre", top=True)


def choice_card(
    page: Page, area: Rect, key: Key, title: str, detail: str = "", corner: str = ""
) -> None:
    """A card that a digit key picks. A low one has its key beside the words, not above."""
    page.box(area)
    inner = area.inset(18, min(16, area.h / 9))
    if area.h < 130:
        badge, words, note = inner.columns(36, 0, min(80, area.w / 5) if corner else 1, gap=14)
    else:
        top, words = inner.centred(inner.w, min(inner.h, 140)).rows(36, 0, gap=10)
        badge, note = top.columns(36, 0, gap=10)
    keycap(page, key, badge.centred(36, 36), page.theme.accent)
    page.text(corner, note, 19, page.theme.dim, align="right")
    name, below = words.rows(words.h * (0.55 if detail else 1), 0)
    page.text(title, name, 28 if detail else 25, bold=True)
    if detail:
        page.text(detail, below, 19, page.theme.dim)


def setting_card(page: Page, area: Rect, key: Key, title: str, detail: str, value: str) -> None:
    """A card that a digit key opens, with its present value on the right."""
    page.box(area)
    inner = area.inset(18, 4).centred(area.w - 36, min(area.h - 8, 72))
    badge, words, figure = inner.columns(36, 0, inner.w * 0.28, gap=14)
    keycap(page, key, badge.centred(36, 36), page.theme.accent)
    name, below = words.rows(words.h * (0.55 if detail else 1), 0)
    page.text(title, name, 26 if detail else 22, bold=True)
    if detail:
        page.text(detail, below, 19, page.theme.dim)
    page.text(value, figure, min(40, figure.h * 0.56), page.theme.accent, bold=True, align="right")


def progress_bar(page: Page, area: Rect, share: float) -> None:
    page.box(area, radius=area.h / 2)
    if share > 0:
        page.box(area._replace(w=max(area.h, area.w * share)), page.theme.accent, area.h / 2)
