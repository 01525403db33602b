"""Draws scenes on the display, from cached textures."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from itertools import pairwise, product
from typing import cast

import pygame

from hardware.display import Display, Texture
from kiosk.ui.scene import Box, Colour, Drawn, Image, Item, Line, Point, Scene, Text
from kiosk.ui.text.fonts import HEADING
from kiosk.ui.text.typeface import Typeface

_CACHE_BYTES = 24 * 1024 * 1024
_CACHE_TEXTURES = 600
_OVERSAMPLE = 4
_SMALL_BOX = 64  # In layout units.

Picture = tuple[Callable[[], None], ...]


class Painter:
    """Turns scenes into textures in `prepare`, so that `draw` only has to copy them."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self.typeface = Typeface(display.size)
        self._cache: OrderedDict[Hashable, tuple[Texture, int]] = OrderedDict()
        self._cached_bytes = 0
        self._textures_made = 0
        self._latest: dict[Item, Picture] = {}  # Most of one scene is in the next as well.
        self._boxes: dict[Box, Picture] = {}  # Cards and keycaps come back screen after screen.

    def prepare(self, scene: Scene) -> Picture:
        """A picture keeps its own textures alive, whatever leaves the cache meanwhile."""
        steps: list[Callable[[], None]] = [partial(self._display.clear, scene.ground)]
        known, self._latest = self._latest, {}
        for item in scene.items:
            own = self._latest[item] = known.get(item) or self.overlay(item)
            steps += own
        return tuple(steps)

    def overlay(self, item: Item) -> Picture:
        """Steps to add to a picture. A box with square corners needs no texture."""
        match item:
            case Text():
                return (self._text(item),)
            case Box():
                if len(self._boxes) >= _CACHE_TEXTURES:
                    self._boxes.clear()
                return self._boxes.get(item) or self._boxes.setdefault(item, (*self._box(item),))
            case Line():
                return (self._line(item),)
            case Image():
                return (self._image(item),)
            case Drawn():
                return (self._drawn(item),)

    def if_new(self, item: Item) -> Picture:
        """The same steps, or none if every texture that they need was ready."""
        before, steps = self._textures_made, self.overlay(item)
        return steps if self._textures_made > before else ()

    def draw(self, picture: Picture) -> None:
        for step in picture:
            step()

    def steps(self, items: Iterable[Item]) -> Picture:
        return tuple(step for item in items for step in self.overlay(item))

    def moved(self, picture: Picture, by: Point) -> Picture:
        """Every step's last argument is the area that it draws on."""
        across, down = map(self._px, by)
        moved = []
        for step in cast(tuple[partial[None], ...], picture):
            *what, (x, y, w, h) = step.args
            moved.append(partial(step.func, *what, (x + across, y + down, w, h)))
        return tuple(moved)

    def _text(self, item: Text) -> Callable[[], None]:
        style = item.text, item.size, item.bold, item.colour
        typeface = self.typeface.for_language_in_use()
        key = *style, None if item.text.isascii() and item.bold != HEADING else typeface.writing
        texture, baseline = self._texture(key, lambda: typeface.render(*style))
        return self._whole(texture, self._px(item.rect.x), self._px(item.rect.bottom) - baseline)

    def _box(self, item: Box) -> Iterator[Callable[[], None]]:
        """A box as three fills and the four quarters of a disc, so that a large one is cheap.

        A small one is one texture, since a screen may have dozens and each step costs the GPU.
        """
        x, y = self._px(item.rect.x), self._px(item.rect.y)
        w, h = self._px(item.rect.right) - x, self._px(item.rect.bottom) - y
        r = max(0, min(self._px(item.radius), w // 2, h // 2))
        if r and max(w, h) <= self._px(_SMALL_BOX):
            shape = w, h, r, item.colour
            yield self._whole(self._texture(shape, lambda: (_render_box(*shape), 0))[0], x, y)
            return
        fills = [
            (x, y + r, w, h - 2 * r),
            (x + r, y, w - 2 * r, r),
            (x + r, y + h - r, w - 2 * r, r),
        ]
        for area in fills:
            if area[2] > 0 and area[3] > 0:
                yield partial(self._display.fill, item.colour, area)
        if r:
            disc = self._stroke(((r, r),), 2 * r, item.colour)
            for quarter, (left, top) in _corners(w, h, r):
                yield partial(self._display.blit, disc, quarter, (x + left, y + top, r, r))

    def _line(self, item: Line) -> Callable[[], None]:
        scale = self.typeface.scale
        width = item.width * scale
        left = min(x for x, _ in item.points) * scale - width / 2
        top = min(y for _, y in item.points) * scale - width / 2
        points = tuple(
            (round(x * scale - left, 1), round(y * scale - top, 1)) for x, y in item.points
        )
        return self._whole(self._stroke(points, width, item.colour), round(left), round(top))

    def _image(self, item: Image) -> Callable[[], None]:
        size = max(1, self._px(item.rect.w)), max(1, self._px(item.rect.h))
        surface = item.logo.surface
        if max(abs(size[0] - surface.width), abs(size[1] - surface.height)) > 1:
            scaled = partial(pygame.transform.smoothscale, surface, size)
        else:  # Scaling by a pixel would only blur it.
            scaled = partial(surface.copy)
        texture, _ = self._texture((item.logo, size), lambda: (scaled(), 0))
        return self._whole(texture, self._px(item.rect.x), self._px(item.rect.y))

    def _drawn(self, item: Drawn) -> Callable[[], None]:
        size = max(1, self._px(item.rect.w)), max(1, self._px(item.rect.h))
        texture, _ = self._texture((item.drawing, size), lambda: (item.drawing.render(size), 0))
        return self._whole(texture, self._px(item.rect.x), self._px(item.rect.y))

    def _stroke(self, points: tuple[Point, ...], width: float, colour: Colour) -> Texture:
        shape = points, width, colour
        return self._texture(shape, lambda: (_render_stroke(*shape), 0))[0]

    def _whole(self, texture: Texture, x: int, y: int) -> Callable[[], None]:
        size = texture.width, texture.height
        return partial(self._display.blit, texture, (0, 0, *size), (x, y, *size))

    def _px(self, units: float) -> int:
        return round(units * self.typeface.scale)

    def _texture(
        self, key: Hashable, render: Callable[[], tuple[pygame.Surface, int]]
    ) -> tuple[Texture, int]:
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        surface, baseline = render()
        if 0 in surface.get_size():
            surface = pygame.Surface((1, 1), pygame.SRCALPHA)
        entry = self._cache[key] = self._display.texture(surface), baseline
        self._textures_made += 1
        self._cached_bytes += 4 * entry[0].width * entry[0].height
        while self._cached_bytes > _CACHE_BYTES or len(self._cache) > _CACHE_TEXTURES:
            _, (oldest, _) = self._cache.popitem(last=False)
            self._cached_bytes -= 4 * oldest.width * oldest.height
        return entry


def _corners(w: int, h: int, r: int) -> Iterator[tuple[tuple[int, int, int, int], tuple[int, int]]]:
    """Each quarter of a disc of radius `r`, with its place in a box."""
    for right, low in product((0, 1), repeat=2):
        yield (right * r, low * r, r, r), (right * (w - r), low * (h - r))


def _render_box(w: int, h: int, r: int, colour: Colour) -> pygame.Surface:
    box, disc = pygame.Surface((w, h), pygame.SRCALPHA), _render_stroke(((r, r),), 2 * r, colour)
    box.fill(colour)
    for quarter, corner in _corners(w, h, r):
        box.blit(disc, corner, quarter, pygame.BLEND_RGBA_MIN)
    return box


def _render_stroke(points: tuple[Point, ...], width: float, colour: Colour) -> pygame.Surface:
    """Draw a line large and scale it down, which smooths the edges."""
    size = [max(1, math.ceil(max(point[axis] for point in points) + width / 2)) for axis in (0, 1)]
    over = _OVERSAMPLE if size[0] * size[1] < 100_000 else 2
    large = pygame.Surface((size[0] * over, size[1] * over), pygame.SRCALPHA)
    large.fill((*colour, 0))
    radius = width * over / 2
    corners = [pygame.Vector2(point) * over for point in points]
    for corner in corners:
        pygame.draw.circle(large, colour, corner, radius)
    for start, end in pairwise(corners):
        if start != end:
            side = (end - start).normalize().rotate(90) * (radius - 0.5)
            pygame.draw.polygon(large, colour, [start + side, end + side, end - side, start - side])
    return pygame.transform.smoothscale(large, size)
