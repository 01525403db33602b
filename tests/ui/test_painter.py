"""The texture cache, on a real renderer."""

import weakref
from contextlib import closing

import pygame
import pytest

from hardware.display import Display
from kiosk.ui import painter as painter_module
from kiosk.ui.painter import Painter
from kiosk.ui.scene import Rect, Scene, Text


class Counting(Display):
    def __init__(self):
        super().__init__((400, 240))
        self.made = []

    def texture(self, surface):
        texture = super().texture(surface)
        self.made.append(weakref.ref(texture))
        return texture

    @property
    def alive(self):
        return [texture for ref in self.made if (texture := ref())]


@pytest.fixture
def display():
    with closing(Counting()) as display:
        yield display


def scene(words, size=40):
    return Scene((0, 0, 0), (Text(Rect(20, 200, 300, 100), words, size, False, (255, 255, 255)),))


def test_the_texture_used_longest_ago_is_the_one_that_goes(display, monkeypatch):
    monkeypatch.setattr(painter_module, "_CACHE_TEXTURES", 3)
    painter, made = Painter(display), []
    for words in "abcadab":
        before = len(display.made)
        painter.prepare(scene(words))
        made += [words] if len(display.made) > before else []
    assert (made, len(display.alive)) == (list("abcdb"), 3)


def test_large_textures_are_held_to_a_number_of_bytes(display, monkeypatch):
    monkeypatch.setattr(painter_module, "_CACHE_BYTES", 200_000)
    painter = Painter(display)
    for number in range(100, 140):
        painter.prepare(scene(str(number), 200))
    held = sum(4 * texture.width * texture.height for texture in display.alive)
    assert 100_000 < held <= 200_000


def test_a_prepared_picture_still_draws_after_its_texture_has_left_the_cache(display, monkeypatch):
    monkeypatch.setattr(painter_module, "_CACHE_TEXTURES", 1)
    painter = Painter(display)
    picture = painter.prepare(scene("7"))

    def pixels():
        painter.draw(picture)
        return pygame.image.tobytes(display.picture(), "RGB")

    before = pixels()
    for words in "abc":
        painter.prepare(scene(words))
    assert any(before)
    assert pixels() == before


def test_a_texture_that_outlives_its_display_raises_and_does_not_crash():
    with closing(Display((400, 240))) as display:
        texture = display.texture(pygame.Surface((8, 8)))
    with pytest.raises(pygame.error, match="closed"):
        texture.draw()
