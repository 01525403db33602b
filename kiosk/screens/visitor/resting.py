"""While nobody is there: the chores, and a dark screen outside opening hours."""

from hardware.keypads.keys import KeyPress
from kiosk.play._visitor_services import VisitorServices
from kiosk.screens.base import Destination, Go, Screen
from kiosk.ui.page import Page


def rest(screen: Screen) -> Destination:
    """Let the chores be done, and notice a stick."""
    return Go.STICK_OFFER if screen.services.rest() else None


class Asleep(Screen):
    name = "asleep"

    def press(self, press: KeyPress) -> Destination:
        return Go.ATTRACT

    def tick(self, shown_for_ms: float) -> Destination:
        return rest(self) or (None if is_closed(self.services) else Go.ATTRACT)

    def idle(self, for_ms: float) -> Destination:
        return None

    def draw(self, page: Page) -> None:
        page.box(page.whole, (0, 0, 0), radius=0)


def is_closed(services: VisitorServices) -> bool:
    opens, closes = services.settings.visitor.opens, services.settings.visitor.closes
    if not (opens and closes and services.clock.trusted):
        return False
    now = f"{services.clock.now():%H:%M}"
    return not (opens <= now < closes if opens < closes else now >= opens or now < closes)
