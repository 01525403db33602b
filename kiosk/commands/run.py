"""`span-kiosk run`."""

import gc
from argparse import Namespace
from functools import partial
from typing import get_args

from kiosk.app.startup import opening
from kiosk.common.errors import BadInputError
from kiosk.settings.model import TaskName


def main(options: Namespace) -> int:
    task, names = options.task, get_args(TaskName)
    if task not in (None, *names):
        raise BadInputError(f"There is no task called {task!r}. Choose from: {', '.join(names)}.")
    with opening(options) as opened:
        gc.disable()  # Until the loop begins. Nearly all that loading makes is kept.
        # Most of the program is loaded here, behind its first picture.
        from kiosk.app.run import run_kiosk
        from kiosk.screens.visitor.intros import intro

        run_kiosk(opened, options, partial(intro, task=task) if task else None)
    return 0
