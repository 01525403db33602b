"""`span-kiosk check-config`."""

import json
from argparse import Namespace
from dataclasses import replace

import msgspec

from kiosk.commands._remarks import refuse_or_warn
from kiosk.exhibit._folder import list_exhibit
from kiosk.settings.places import Places
from kiosk.upkeep._exhibits import check_exhibit


def main(options: Namespace) -> int:
    own = Places.from_options(options)
    places = replace(own, config=options.file, config_must_exist=True) if options.file else own
    settings, folder = places.settings(), places.config.parent
    # Any other file is held to what loading it from a stick would ask.
    confined = places.config.resolve() != own.config.resolve()
    listing = list_exhibit(folder, settings.look.logo, confined)
    refuse_or_warn(check_exhibit(listing, settings), folder)
    print(json.dumps(msgspec.to_builtins(settings), indent=2))
    return 0
