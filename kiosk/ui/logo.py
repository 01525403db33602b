"""The museum's own pictures, ready to draw."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from kiosk.common._brought import UnfitError, read_bytes
from kiosk.common.errors import BadInputError
from kiosk.exhibit._folder import PICTURE

_LONGEST_SIDE = 800
_Grounds = tuple[tuple[int, int, int], ...]


@dataclass(frozen=True, eq=False)
class Logo:
    surface: pygame.Surface
    lost_on: _Grounds = ()  # The grounds that it cannot be seen against.

    @property
    def aspect(self) -> float:
        return self.surface.get_width() / self.surface.get_height()

    def __reduce__(self) -> tuple[object, ...]:
        """So that a job can send it."""
        pixels = pygame.image.tobytes(self.surface, "RGBA")
        return _from_pixels, (pixels, self.surface.size, self.lost_on)


def load_logo(path: Path) -> Logo:
    """Decodes it in this process. The kiosk has a job do that, under limits of time and memory."""
    from kiosk.exhibit._pictures import decode

    try:
        data = read_bytes(path, PICTURE.most_bytes, "a picture")
        picture = decode(data, (_LONGEST_SIDE, _LONGEST_SIDE))
    except UnfitError as error:
        raise BadInputError(f"The logo {path} {error}.") from error
    return _from_pixels(picture.tobytes(), picture.size)


def _from_pixels(rgba: bytes, size: tuple[int, int], lost_on: _Grounds = ()) -> Logo:
    return Logo(pygame.image.frombytes(rgba, size, "RGBA"), lost_on)
