"""How nicknames are made in one language."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kiosk.tasks._blocked_words import BlockedWords
from kiosk.tasks.draws import Draws
from kiosk.tasks.nicknames import ADJECTIVES, ANIMALS, NAME_LENGTHS, _draw_number

_MOST_TRIES = 200


@dataclass(frozen=True)
class Naming:
    adjectives: Sequence[str] = tuple(ADJECTIVES)
    animals: Sequence[str] = tuple(ANIMALS)
    pattern: str = "{adjective} {animal}"
    blocked: BlockedWords = field(default_factory=BlockedWords)

    def draw(self, draws: Draws, digits: int) -> str:
        """If the museum's blocked words leave nothing to draw from, the name is just a number."""
        for _try in range(_MOST_TRIES):
            words = {
                "adjective": draws.choice(self.adjectives),
                "animal": draws.choice(self.animals),
            }
            name = f"{self.pattern.format(**words)} {_draw_number(draws, digits)}"
            if len(name) in NAME_LENGTHS and not self.blocked.refuses(name):
                return name
        return _draw_number(draws, digits + 2)
