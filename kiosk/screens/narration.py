"""A screen as words, for a visitor who cannot see it."""

from hardware.keypads.keys import Key
from kiosk.common.words import _
from kiosk.screens._sentences import sentences
from kiosk.screens.base import Screen
from kiosk.ui.page import Pad, Page
from kiosk.ui.scene import Text


def narrate(screen: Screen, page: Page) -> str:
    """The screen's own account of itself, or else all its text, and then the keys that work."""
    said = screen.spoken()
    if said is None:
        screen.draw(page)
        said = " ".join(item.text for item in page.scene.items if isinstance(item, Text))
    keys = [
        _("Press {key}: {action}.", key=_key_name(page.pad, key), action=label)
        for key, label in screen._keys_to_say()
    ]
    return "\n".join([sentences(said), *keys])


def _key_name(pad: Pad, key: Key) -> str:
    label = pad.label(key)
    return {"#": _("hash"), "*": _("star")}.get(label, label)
