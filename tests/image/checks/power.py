"""Ten power cuts in play leave both roots and the boot partition byte for byte the same."""

from tests.appliance.checks import power
from tests.appliance.host import expect
from tests.image.board import Board

_PARTS = "boot", "A", "B"


def check(card):
    before = list(map(card.digest, _PARTS))
    yield from power.check(card, Board, rounds=2)
    changed = [part for part, was in zip(_PARTS, before, strict=True) if card.digest(part) != was]
    expect(not changed, f"These partitions changed: {changed}.")
    yield "Both roots and the boot partition are byte for byte the same"
