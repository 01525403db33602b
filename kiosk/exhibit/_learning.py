"""The built-in pages of Learn more. They are the same values as a museum's, with drawn pictures."""

from dataclasses import replace

from kiosk.common.words import N_, _
from kiosk.exhibit._pages import Block, Sheet

CHUNKS, CURVE = "chunks", "curve"

_CHUNKING = N_(
    "Your mind holds only a few things at once. Join digits into groups, and "
    "each group counts as one thing."
)
_MIDDLE = N_(
    "You repeat the first digits most often, and the last ones are still fresh. "
    "The middle gets neither kind of help."
)
_FACTS = (
    N_("In 1956 George Miller said that we hold about seven things."),
    N_("In 2001 Nelson Cowan found that it is nearer four chunks."),
    N_("Most adults reach 5 to 8 digits forwards, and 4 to 6 backwards."),
    N_("A score moves by about one from day to day. Practice helps this game, not all memory."),
)
_SHEETS = (
    Sheet(N_("Chunks make it easier"), (Block(_CHUNKING),), CHUNKS),
    Sheet(N_("Why the middle is hardest"), (Block(_MIDDLE),), CURVE),
    Sheet(N_("What scientists found"), tuple(Block(fact, "item") for fact in _FACTS)),
)


def built_in_sheets() -> list[Sheet]:
    """In the language now in use."""
    return [
        replace(
            sheet,
            heading=_(sheet.heading),
            blocks=tuple(block._replace(text=_(block.text)) for block in sheet.blocks),
        )
        for sheet in _SHEETS
    ]
