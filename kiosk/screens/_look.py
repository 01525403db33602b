"""The colours, key labels and language that a screen is drawn in."""

from hardware.keypads.keys import PadStyle
from kiosk.play.services import Services
from kiosk.screens.base import Screen
from kiosk.ui.page import Pad
from kiosk.ui.theme import Theme, theme_for


def take_look(screen: Screen, services: Services) -> tuple[Theme, Pad]:
    """Also puts the screen's language in use."""
    screen.use_its_language()
    look, chosen = services.settings.look, services.settings.keypad
    style = services.keypads.style if chosen.layout == "auto" else PadStyle(chosen.layout)
    pad = Pad(style, chosen.enter_label, chosen.back_label)
    return theme_for(screen.visit.theme, look.accent), pad
