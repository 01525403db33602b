"""What `export` and `report` share: the period, and the logo."""

import logging
from argparse import Namespace

from kiosk.common.errors import BadInputError, KioskError
from kiosk.exhibit._staging import own_listing
from kiosk.records.copying import Selection
from kiosk.settings.model import Settings
from kiosk.settings.places import Places
from kiosk.upkeep.jobs import Job, _by_name

_log = logging.getLogger(__name__)


def chosen_period(options: Namespace) -> Selection:
    first, last = (getattr(options, name, None) for name in ("first_day", "last_day"))
    if first and last and last < first:
        raise BadInputError(f"--from {first} is after --to {last}.")
    return Selection(first_day=first, last_day=last)


def own_logo(places: Places, settings: Settings) -> bytes:
    """As a PNG. A job decodes it, so this process loads no pygame."""
    if not settings.look.logo:
        return b""
    listing = own_listing(places, settings)
    try:
        if listing.logo not in listing.files:
            raise KioskError(f"{settings.look.logo} cannot be used")
        return bytes(Job(_by_name("kiosk.upkeep._decoding:decode_logo", listing)).outcome.result())
    except KioskError as error:
        _log.warning("The report lacks the logo: %s.", str(error).rstrip("."))
        return b""
