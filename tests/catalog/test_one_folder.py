"""A task is one folder: shared code names none, and a new folder needs no edit elsewhere."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import kiosk
from kiosk.catalog.registry import all_tasks, game_folders, task_sections

TOP = Path(kiosk.__file__).parent
FOLDERS = [package.rpartition(".")[2] for package in game_folders()]
MAY_NAME_TASKS = [
    "games", "catalog/defaults.py", *(f"tasks/{name}.py" for name in FOLDERS),
]  # fmt: skip
# The same word in another sense: a key of the data package, a keypad's layout, and a regex.
OTHER_SENSES = {
    ("export/contents.py", "profile"),
    ("settings/model.py", "calculator"),
    ("staff/exhibit/editor/forms.py", "pattern"),
}


def tasks_named_in(source):
    """Names of two words count anywhere, and plain words where the code could act on them."""
    joined = [name for name in (*all_tasks(), *FOLDERS) if re.search("[-_]", name)]
    found = {name for name in joined if name in source}
    sections = {section.name for section in task_sections()}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            found |= {node.value.split(".")[0]} & all_tasks().keys()
        elif isinstance(node, ast.Attribute):
            found |= {node.attr} & sections
        elif isinstance(node, ast.ImportFrom) and re.match(r"kiosk\.(tasks|games)", node.module):
            found |= {*node.module.split("."), *(one.name for one in node.names)} & {*FOLDERS}
    return found


def test_shared_code_names_no_task():
    found = set()
    for path in (*TOP.rglob("*.py"), *TOP.rglob("*.html"), *TOP.rglob("*.sql")):
        if not any(path.is_relative_to(TOP / place) for place in MAY_NAME_TASKS):
            text = path.read_text(encoding="utf-8")
            if path.suffix != ".py":
                text = repr([text, *re.findall(r"""["'](\w+)["']""", text)])
            found |= {(str(path.relative_to(TOP)), name) for name in tasks_named_in(text)}
    assert found == OTHER_SENSES


@pytest.mark.parametrize(
    "source",
    [
        "task == 'profile'",
        "x = 1  # As in digit-span.",
        "settings.arcade.typed_names",
        "from kiosk.tasks.arcade import LEVELS",
        "from kiosk.games import profile",
    ],
)
def test_the_search_finds_each_way_of_naming_one(source):
    assert len(tasks_named_in(source)) == 1


NEW_SPEC = """
from typing import Annotated
from msgspec import Struct
from kiosk.catalog.spec import Figure, LessonUse, Section, TaskSpec, described

class Tones(Struct, frozen=True):
    pitches: Annotated[int, described("How many there are.", (2, 9))] = 4

TASKS = (TaskSpec(
    name="tone-span", title="Tones", blurb="Hum them back", minutes=4,
    intro="kiosk.games.number_memory.screens:NumberMemoryIntro",
    settings=Section("tones", Tones),
    lesson=LessonUse(screens="", seconds=lambda it: 60 * it["rounds"], parameters={"rounds": 2}),
    measures=(Figure("hummed", "integer", "Tones hummed."),),
),)
"""
USE_IT = """
import json, sys, kiosk.games
kiosk.games.__path__.append(sys.argv[1])
from kiosk.catalog.lessons import OWN_TASKS, Condition, Plan
from kiosk.export.columns import SESSIONS
from kiosk.settings.reading import SettingsError, parse_settings
try:
    parse_settings("[tones]\\npitches = 10")
except SettingsError as error:
    refusal = error.problems
found = {
    "refusal": refusal,
    "is a column": "hummed" in [column.name for column in SESSIONS.columns],
    "is for teachers": "tone-span" in OWN_TASKS,
    "minutes": Plan("station", "own", (Condition("long", "tone-span", rounds=10),)).pupil_minutes,
    "loaded a display": "pygame" in sys.modules,
}
from pathlib import Path
from tests.support.rig import Rig
rig = Rig(Path(sys.argv[1], "data"), '[menu]\\ntasks = ["profile", "Tone Span"]', layout=False)
print(json.dumps(found | {"on the menu": "2 4 min Tones Hum them back" in rig.press("1*").text}))
"""


def test_a_new_folder_reaches_the_settings_exports_lessons_and_menu(tmp_path):
    (tmp_path / "tones").mkdir()
    (tmp_path / "tones" / "__init__.py").touch()
    (tmp_path / "tones" / "spec.py").write_text(NEW_SPEC)
    said = subprocess.check_output([sys.executable, "-c", USE_IT, tmp_path], cwd=TOP.parent)
    assert json.loads(said.splitlines()[-1]) == {
        "refusal": ["line 2: tones.pitches = 10 is not allowed; use a whole number from 2 to 9"],
        "is a column": True,
        "is for teachers": True,
        "minutes": 13,
        "loaded a display": False,
        "on the menu": True,
    }
