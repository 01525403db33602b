"""A teacher's own lesson, made on the keypad: two conditions, or at a station more or fewer."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from hardware.keypads.keys import Key
from kiosk.catalog.custom_lessons import (
    LEVELS,
    LONGEST_TITLE,
    NAMES,
    USUAL_RATE_MS,
    Side,
    own_plan,
    titles,
)
from kiosk.catalog.lesson_text import LessonWords
from kiosk.catalog.lessons import LONG_TURN, OWN_TASKS, SHORT_TURN, Mode, Plan
from kiosk.catalog.names import lesson_title, task_title
from kiosk.i18n.staff import S_
from kiosk.screens.base import Action, Answer, giving
from kiosk.screens.choices import Choice, Choices
from kiosk.screens.flow import CancelledError, Flow
from kiosk.screens.multi_tap import MultiTap
from kiosk.screens.number_entry import NumberEntry
from kiosk.staff.context import Staff
from kiosk.staff.steps import failure
from kiosk.tasks.spans import RATES_MS


def own_lesson(staff: Staff, mode: Mode) -> Flow[Plan]:
    is_station = mode == "station"
    sides, procedure = [Side(), Side()], SHORT_TURN if is_station else LONG_TURN

    def cards() -> list[Choice]:
        found = [
            Choice(_label(place), giving(place), task_title(sides[place].task), title)
            for place, title in enumerate(titles(sides))
        ]
        if is_station and len(sides) < len(NAMES):
            found.append(Choice(S_("Add a game"), giving("add")))
        if is_station and all(side.takes("procedure") for side in sides):
            value = _procedures()[procedure]
            found.append(Choice(S_("Procedure"), giving("procedure"), value=value))
        return found

    def note() -> str:
        if problem := _problem(sides, mode, procedure):
            return problem
        plan = own_plan(sides, mode, procedure)
        minutes = S_("About {minutes} minutes a pupil.", minutes=plan.pupil_minutes) * is_station
        return f"{minutes} {_comparison(plan)}".strip()

    done = [Action(Key.ENTER, S_("Continue"), Answer)]
    screen = Choices(staff.visit, "class_own", lesson_title("own"), cards, note=note, done=done)
    while True:
        chosen = yield screen
        if chosen == "procedure":
            procedure = _next_procedure(procedure)
        elif chosen == "add":
            with suppress(CancelledError):
                sides.append(Side(task=(yield from _new_value(staff, mode, Side(), "task"))))
        elif chosen is not None:
            can_go = is_station and len(sides) > 1
            edited = yield from _edit(staff, _label(chosen), mode, sides[chosen], can_go)
            sides[chosen : chosen + 1] = [edited] if edited else []
        elif problem := _problem(sides, mode, procedure):
            yield failure(staff, problem)
        else:
            return own_plan(sides, mode, procedure)


def _comparison(plan: Plan) -> str:
    """What the class's verdict will be about, where that is not plain."""
    if not plan.compared:
        return S_("No winner will be named: that takes just two games that are scored alike.")
    first, second = LessonWords(plan).titles
    which = S_("Only {first} and {second} will be compared.", first=first, second=second)
    return which * (len(plan.conditions) > 2)


def _label(place: int) -> str:
    return S_("Condition {number}", number=place + 1)


def _problem(sides: list[Side], mode: Mode, procedure: str) -> str:
    if len({*titles(sides)}) < len(sides):
        return S_("Two are the same. Change a setting, or name what differs in the room.")
    try:
        own_plan(sides, mode, procedure)
    except ValueError:
        return S_("Grouped digits need 800 ms or more each.")
    return ""


def _edit(staff: Staff, title: str, mode: Mode, side: Side, can_go: bool) -> Flow[Side | None]:
    """Change one condition, or give None to remove it. BACK keeps the changes, as Done does."""

    def cards() -> list[Choice]:
        shown = {
            "title": (S_("In the room"), side.title or S_("usual")),
            "task": (S_("Game"), task_title(side.task)),
            "rate_ms": (S_("Time per digit (ms)"), str(side.rate_ms)),
            "grouped": (S_("In groups of three"), _yes_or_no(side.grouped)),
            "level": (S_("Level"), str(side.level or S_("usual"))),
        }
        return [
            Choice(label, giving(name), value=value)
            for name, (label, value) in shown.items()
            if name in ("title", "task") or side.takes(name)
        ] + [Choice(S_("Remove"), giving("remove"))] * can_go

    done = [Action(Key.ENTER, S_("Done"), Answer)]
    screen = Choices(staff.visit, "class_own_side", title, cards, back=Answer(), done=done)
    while name := (yield screen):
        if name == "remove":
            return None
        with suppress(CancelledError):
            side = replace(side, **{name: (yield from _new_value(staff, mode, side, name))})
    return side


def _new_value(staff: Staff, mode: Mode, side: Side, name: str) -> Flow[Any]:
    match name:
        case "title":
            return (yield from _ask_room(staff))
        case "task":
            tasks = [task for task, use in OWN_TASKS.items() if mode == "station" or use.is_span]
            cards = [Choice(task_title(task), giving(task)) for task in tasks]
            return (yield Choices(staff.visit, "class_own_task", S_("Game"), cards))
        case "rate_ms":
            return (yield from _ask_rate(staff))
        case "level":
            return (yield NumberEntry(staff.visit, S_("Level"), "", LEVELS))
    return not side.grouped


def _ask_room(staff: Staff) -> Flow[str]:
    usual = S_("Music"), S_("Silence"), S_("Talking"), S_("Standing"), S_("Sitting")
    cards = [
        Choice(S_("Nothing special"), giving("")),
        *(Choice(words, giving(words)) for words in usual),
        Choice(S_("Type a name"), giving(None)),
    ]
    title = S_("In the room")
    note = S_("The screen names it before each list or game. You arrange it.")
    words: str | None = yield Choices(staff.visit, "class_own_room", title, cards, note=note)
    if words is None:
        words = str((yield MultiTap(staff.visit, "class_own_name", title, LONGEST_TITLE)))
    return words


def _ask_rate(staff: Staff) -> Flow[int]:
    words = S_("Time per digit"), S_("In milliseconds.")
    return (yield NumberEntry(staff.visit, *words, RATES_MS, USUAL_RATE_MS)) or USUAL_RATE_MS


def _procedures() -> dict[str, str]:
    return {
        # Translators: a procedure with only five lists, and a pupil's turn that uses it.
        SHORT_TURN: S_("short"),
        "classic": S_("classic"),
        LONG_TURN: S_("staircase"),
        "quick": S_("quick"),
    }


def _next_procedure(procedure: str) -> str:
    names = list(_procedures())
    return names[(names.index(procedure) + 1) % len(names)]


def _yes_or_no(is_on: bool) -> str:
    return S_("yes") if is_on else S_("no")
