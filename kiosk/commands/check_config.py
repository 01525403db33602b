"""`span-kiosk check-config`."""

import json
from argparse import Namespace

import msgspec

from kiosk.settings.places import Places
from kiosk.settings.reading import load_settings


def main(options: Namespace) -> int:
    settings = (
        load_settings(options.file) if options.file else Places.from_options(options).settings()
    )
    print(json.dumps(msgspec.to_builtins(settings), indent=2))
    return 0
