"""What comes before visitors on the card image: a probation, the first start, or news."""

from collections.abc import Callable
from functools import partial

from kiosk.common._staff_words import S_, retold
from kiosk.play.services import Services
from kiosk.play.visit import Visit
from kiosk.screens.base import Go, Screen
from kiosk.screens.staff._first_start import FirstStart
from kiosk.screens.staff._probation import Probation
from kiosk.screens.staff.common import Notice
from kiosk.screens.staff.entry import StickOffer
from kiosk.upkeep import _first_answers, _updating

_First = Callable[[Visit], Screen]


def on_the_card(services: Services) -> _First | None:
    """The first screen, if it is not the usual one. This reads the disk."""
    caretaker = services.caretaker
    card, data = caretaker._card, caretaker.places.data
    if not card:
        return None
    attempt = _updating.last_attempt(data)
    if card.is_on_probation:
        services._in_place_of_home = Probation(Visit(services), attempt).or_give_up
    elif _first_answers.is_first_start(data):
        services._in_place_of_home = FirstStart(services, card).resume
    elif attempt and attempt.version == card.version:
        _updating.forget_attempt(data)
        return partial(_news, card.version, "")
    elif attempt:
        finding = caretaker.notices["update"] = _updating.undone(attempt, card)
        return partial(_news, card.version, finding.detail)
    return services._in_place_of_home


def _news(version: str, failure: str, visit: Visit) -> Screen:
    parent = StickOffer(visit)
    if failure:
        title = S_("The update was undone")
        return Notice(parent, title, retold(failure), "alert", None, "update_undone", Go.ATTRACT)
    detail = S_("This kiosk has {version}.", version=version)
    return Notice(parent, S_("The update is done"), detail, "tick", None, "updated", Go.ATTRACT)
