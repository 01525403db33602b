"""A bare pygame window, as the floor for start-up and memory. It draws only on a change."""

import time

import pygame
from common import GROUND, INK, PHASES, note, trials
from pygame._sdl2.video import Renderer, Texture

pygame.display.init()
pygame.font.init()
window = pygame.Window("bare", pygame.display.get_desktop_sizes()[0], fullscreen_desktop=True)
renderer = Renderer(window, vsync=True)
renderer.draw_color = GROUND
renderer.clear()
renderer.present()
note("first_frame")
font = pygame.font.Font(None, 560)
textures = {
    text: Texture.from_surface(renderer, font.render(text or " ", True, INK)) for text, _ in PHASES
}
for _ in trials():
    due = time.monotonic()
    for text, ms in PHASES:
        pygame.event.pump()
        renderer.clear()
        textures[text].draw(None, textures[text].get_rect(center=renderer.get_viewport().center))
        renderer.present()
        note("onset")
        due += ms / 1000
        time.sleep(max(0, due - time.monotonic()))
