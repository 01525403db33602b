"""What the screens that wait for the next person have in common."""

from kiosk.screens.base import Destination, Screen
from kiosk.screens.staff.entry import StickOffer


def rest(screen: Screen) -> Destination:
    """Let the chores be done, and notice a stick."""
    screen.services.caretaker.rest()
    return StickOffer(screen.visit) if screen.services.caretaker.stick_arrived else None
