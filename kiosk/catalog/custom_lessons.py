"""A teacher's own lesson, from the keypad or from a file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from kiosk.catalog.defaults import REFERENCE_TASK
from kiosk.catalog.lessons import Condition, Mode, Plan
from kiosk.catalog.names import lesson_title, task_title
from kiosk.i18n.text import _, decimal

NAMES = tuple(f"condition_{letter}" for letter in "abcdefgh")
LONGEST_TITLE = 24
USUAL_RATE_MS = 1000
LEVELS = 1, 8


@dataclass(frozen=True)
class Side:
    """One condition as a teacher describes it. A task ignores a setting that it does not take."""

    title: str = ""  # Such as something in the room. Blank: whatever sets it apart.
    task: str = REFERENCE_TASK
    rate_ms: int = USUAL_RATE_MS
    grouped: bool = False
    level: int | None = None

    def takes(self, setting: str) -> bool:
        use = Condition("", self.task).use
        return bool(use and setting in use.parameters)


def shared_procedure(tasks: Sequence[str], wanted: str) -> str:
    """Spans compare only by one procedure, so if a task has no choice of it, all are classic."""
    return wanted if all(Side(task=task).takes("procedure") for task in tasks) else "classic"


def own_plan(sides: Sequence[Side], mode: Mode, procedure: str, title: str = "") -> Plan:
    """A plan of these sides. Raises `ValueError` for too many, or for what a task refuses."""
    procedure = shared_procedure([side.task for side in sides], procedure)
    conditions = []
    for name, side in zip(NAMES[: len(sides)], sides, strict=True):
        level = {"level": side.level} if side.level and side.takes("level") else {}
        condition = Condition(name, side.task, side.rate_ms, side.grouped, procedure, level)
        assert condition.use, f"{side.task} cannot be part of a lesson"
        condition.use.seconds(condition.parameters)  # It builds the rules, which check them.
        conditions.append(condition)
    return Plan(mode, "own", tuple(conditions), titles=(title, *(side.title for side in sides)))


def titles_of(plan: Plan) -> list[str]:
    """The titles of a lesson and of each condition, with any blank one filled in."""
    sides = [
        Side(
            title,
            one.task,
            int(one.parameters.get("rate_ms", USUAL_RATE_MS)),
            bool(one.parameters.get("grouped")),
            int(one.parameters.get("level", 0)),
        )
        for title, one in zip(plan.titles[1:], plan.conditions, strict=True)
    ]
    each, usual = titles(sides), lesson_title(plan.lesson)
    if len(each) == 2:
        usual = _("{first} against {second}", first=each[0], second=each[1])
    return [plan.titles[0] or usual, *each]


def titles(sides: Sequence[Side]) -> list[str]:
    """Each side's title. Two are the same only if neither has anything of its own."""
    descriptions, named = list(map(_description, sides)), {side.title for side in sides}
    shared = {words for words, count in Counter(chain(*descriptions)).items() if count > 1}

    def title(side: Side, description: list[str]) -> str:
        apart = next((words for words in description if words not in shared), "")
        if len(named) > 1:
            return side.title or apart or _("As usual")
        return ", ".join(filter(None, (side.title, apart))) or description[0]

    return list(map(title, sides, descriptions))


def _description(side: Side) -> list[str]:
    words = [task_title(side.task)]
    if side.takes("rate_ms"):
        seconds = decimal(side.rate_ms / 1000, 2 if side.rate_ms % 100 else 1)
        words.append(_("{seconds} s a digit", seconds=seconds))
    if side.takes("grouped"):
        words.append(_("Grouped") if side.grouped else _("Ungrouped"))
    if side.takes("level") and side.level:
        words.append(_("Level {level}", level=side.level))
    return words
