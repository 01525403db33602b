"""The starter folder: a kiosk's exhibit as it is, with what someone needs to make it their own."""

import shutil
from pathlib import Path

from kiosk.exhibit._copying import copy_exhibit
from kiosk.exhibit._folder import FOLDERS, LANGUAGES, Listing
from kiosk.exhibit._layers import VISITORS
from kiosk.settings.model import Settings

_FILES = Path(__file__).with_name("starter")


def write_starter_folder(own: Listing, settings: Settings, to: Path) -> None:
    for name in FOLDERS:
        (to / name).mkdir()
    for path in _FILES.rglob("*.*"):
        shutil.copyfile(path, to / path.relative_to(_FILES))
    shutil.copyfile(VISITORS.template, to / LANGUAGES / VISITORS.template.name)
    copy_exhibit(own, settings, to)
