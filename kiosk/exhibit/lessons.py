"""A teacher's lesson, from a file in `lessons`. It is read as a settings file is."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Struct

from hardware.message import E_, joined
from kiosk.catalog.custom_lessons import (
    LEVELS,
    LONGEST_TITLE,
    USUAL_RATE_MS,
    Side,
    own_plan,
    titles,
)
from kiosk.catalog.defaults import REFERENCE_TASK
from kiosk.catalog.lessons import OWN_TASKS, Plan
from kiosk.catalog.spec import described
from kiosk.common.untrusted_files import InvalidFileError
from kiosk.settings.reading import SettingsError, read_text, values_in
from kiosk.settings.schema import settings_of
from kiosk.tasks.spans import RATES_MS

if TYPE_CHECKING:
    _Task = str
else:
    _Task = Literal[tuple(OWN_TASKS)]


class _Side(Struct, frozen=True):
    title: Annotated[str, described("", longest=LONGEST_TITLE)] = ""
    task: Annotated[_Task, described("")] = REFERENCE_TASK
    rate_ms: Annotated[int, described("", RATES_MS)] = USUAL_RATE_MS
    grouped: Annotated[bool, described("")] = False
    level: Annotated[int, described("", LEVELS)] | None = None


class _Lesson(Struct, frozen=True):
    title: Annotated[str, described("", longest=60)] = ""
    procedure: Annotated[Literal["staircase", "classic", "quick", "short"], described("")] = (
        "staircase"
    )
    first: _Side = _Side()
    second: _Side = _Side()


def read_lesson(path: Path) -> Plan:
    """A lesson file's plan, for a station until the teacher chooses. Raises `InvalidFileError`."""
    try:
        values, problems = values_in(read_text(path), settings_of(_Lesson))
    except SettingsError as error:
        problems = error.problems
    if problems:
        raise InvalidFileError(joined(problems, ". "))
    given = {key: value for key, value in values.items() if value not in (None, {})}
    sides = list(_sides(given))
    if len({*titles(sides)}) == 1:
        raise InvalidFileError(E_("has two conditions that are the same; give each its own title"))
    title, procedure = given.get(("title",), ""), given.get(("procedure",), "staircase")
    try:
        return own_plan(sides, "station", procedure, title)
    except ValueError as error:
        raise InvalidFileError(
            E_("has grouped digits, which need a rate_ms of 800 or more")
        ) from error


def _sides(given: Mapping[tuple[str, ...], Any]) -> Iterator[Side]:
    for section in ("first", "second"):
        values = {key[1]: value for key, value in given.items() if key[0] == section}
        side = Side(**values)
        for name in sorted(values.keys() - {"title", "task"}):
            if not side.takes(name):
                key = f"{section}.{name}"
                raise InvalidFileError(
                    E_("has {key}, which {task} does not take", key=key, task=side.task)
                )
        yield side
