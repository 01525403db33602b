"""Telling someone at a terminal what the check of an exhibit found."""

import logging
from pathlib import Path

from kiosk.common.errors import BadInputError
from kiosk.upkeep._exhibits import Checked

_log = logging.getLogger(__name__)


def refuse_or_warn(checked: Checked, folder: Path) -> None:
    if checked.problems:
        raise BadInputError("\n".join(f"{folder}: {one}" for one in checked.problems))
    for caution in checked.cautions:
        _log.warning("note: %s", caution)
