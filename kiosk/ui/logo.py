"""The museum's own picture."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from kiosk.common.errors import BadInputError

_LONGEST_SIDE = 800


@dataclass(frozen=True, eq=False)
class Logo:
    surface: pygame.Surface

    @property
    def aspect(self) -> float:
        return self.surface.get_width() / self.surface.get_height()


def load_logo(path: Path) -> Logo:
    try:
        loaded = pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise BadInputError(
            f"The logo {path} is not a PNG, JPEG or SVG that can be read."
        ) from error
    surface = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    surface.blit(loaded)
    shrink = min(1, _LONGEST_SIDE / max(surface.get_size()))
    return Logo(
        pygame.transform.smoothscale(
            surface, [max(1, side * shrink) for side in surface.get_size()]
        )
    )
