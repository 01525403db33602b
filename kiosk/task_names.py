"""What each task and its score are called."""

from kiosk.words import _


def task_title(task: str) -> str:
    return {"digit-span": _("Digit span"), "digit-span-backward": _("Backwards")}.get(task, task)


def score_name(task: str) -> str:
    return _("span")
