"""`span-kiosk report`. It runs on any PC, so nothing here may need Linux or a display."""

from argparse import Namespace
from pathlib import Path

from hardware.clock import Clock
from kiosk.common.errors import BadInputError
from kiosk.records.export.merge import merge


def main(options: Namespace) -> int:
    out: Path = options.out
    is_new = not out.exists()
    if not is_new and (not out.is_dir() or any(out.iterdir())):
        raise BadInputError(
            f"{out} is in use, and nothing is overwritten. Name a new or empty folder."
        )
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"Cannot make {out}: {error.strerror}.") from error
    try:
        merge(options.sources, out, Clock().now())
    except BaseException:
        if is_new and not any(out.iterdir()):
            out.rmdir()
        raise
    print(out)
    return 0
