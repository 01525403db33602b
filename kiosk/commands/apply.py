"""`span-kiosk apply`."""

import io
import os
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from kiosk.commands._remarks import refuse_or_warn
from kiosk.common import _swap
from kiosk.common.errors import BadInputError
from kiosk.exhibit._staging import Staged, install
from kiosk.settings._merging import differences
from kiosk.settings.places import Places
from kiosk.settings.writing import _item
from kiosk.upkeep._exhibit_work import stage_folder
from kiosk.upkeep._exhibits import check_staged
from kiosk.upkeep.jobs import Job


def main(options: Namespace) -> int:
    places, source = Places.from_options(options), Path(options.folder)
    if not os.path.lexists(source):
        raise BadInputError(f"There is no folder {source}.")
    staged = Job(partial(stage_folder, source, places)).outcome.result()
    try:
        refuse_or_warn(check_staged(staged), source)
        changed = install(staged, options.cabinet, places)
    finally:
        _swap.discard_drafts(places.config)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A title may have letters that a console lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    _print_changes(staged, options.cabinet)
    if changed:
        print(f"Installed beside {places.config}. A running kiosk shows it after a restart.")
        print(f"To go back, apply {_swap.previous(places.config)}")
    else:
        print("This exhibit is already installed.")
    return 0


def _print_changes(staged: Staged, cabinet: bool) -> None:
    new = staged.settings(cabinet)
    for setting in differences(staged.now, new):
        before, after = (_item(setting.value_in(one)).as_string() for one in (staged.now, new))
        print(f"{setting.name}: {before} -> {after}")
    for name, how in staged.files.items():
        print(f"{name}: {how}")
    if kept := differences(new, staged.with_cabinet):
        names = ", ".join(setting.name for setting in kept)
        print(f"These belong to the cabinet, and change only with --cabinet: {names}")
