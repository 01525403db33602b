"""The machine's sound cards, and the order in which to try them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

_Kind = Literal["usb", "hdmi", "other", "jack"]
_ORDER: Sequence[_Kind] = "usb", "hdmi", "other", "jack"
# ALSA's names for a Pi's own outputs.
_PORTS = {"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}
_JACK = "Headphones"


class Card(NamedTuple):
    name: str  # ALSA's, which unlike its number is the same at every start.
    kind: _Kind


def find_cards(root: Path = Path("/")) -> list[Card]:
    """Those that can play. A webcam is a sound card too."""
    cards = []
    for folder in (root / "sys/class/sound").glob("card*"):
        with suppress(OSError):
            if any(folder.glob("pcm*p")):
                name = (folder / "id").read_text().strip()
                cards.append(Card(name, _kind(name, folder)))
    return sorted(cards, key=lambda card: (_ORDER.index(card.kind), card.name))


def usable(cards: Sequence[Card], wanted: str, port: str) -> list[Card]:
    """The best first. `port` is the one with a screen that has speakers, if any."""
    return [
        card
        for card in cards
        if wanted.lower() in ("", card.name.lower()) and _PORTS.get(card.name, port) == port
    ]


def _kind(name: str, folder: Path) -> _Kind:
    if (folder / "device/subsystem").resolve().name == "usb":
        return "usb"
    return "hdmi" if name in _PORTS else "jack" if name == _JACK else "other"
