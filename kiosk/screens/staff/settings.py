"""Changing the common settings on the keypad, and loading all of them from a stick."""

import json
from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from hardware.keypads.keys import Key
from hardware.sticks import Stick
from kiosk.catalog.defaults import KEYPAD_SETTINGS
from kiosk.screens.base import Action, Destination, Screen
from kiosk.screens.choices import Choice
from kiosk.screens.paged import Paged
from kiosk.screens.staff.common import (
    Choices,
    Notice,
    NumberEntry,
    chore,
    failure,
    job,
    staff_services,
)
from kiosk.screens.staff.sticks import with_stick
from kiosk.settings.model import Settings
from kiosk.settings.reading import parse_settings
from kiosk.settings.schema import Setting, all_settings
from kiosk.settings.writing import change_settings, save_settings
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.table import Row, table
from kiosk.upkeep.stick_work import SettingsFile, find_settings


def menu(parent: Screen) -> Screen:
    choices = [
        Choice("Common settings", lambda: _common(screen), "Change them here, on the keypad"),
        Choice(
            "Load from a stick",
            lambda: _load(screen),
            "Edit an export's settings.toml on a PC first",
        ),
    ]
    screen: Screen = Choices(parent.visit, "staff_settings", "Settings", choices, parent)
    return screen


def _common(parent: Screen) -> Screen:
    services = staff_services(parent)

    def choices() -> list[Choice]:
        settings = [
            (all_settings()[tuple(name.split("."))], label)
            for name, label in KEYPAD_SETTINGS.items()
        ]
        return [
            Choice(
                label,
                partial(edit, setting, label),
                value=_word(setting.value_in(services.settings)),
            )
            for setting, label in settings
        ]

    def edit(setting: Setting, label: str) -> Screen:
        value = setting.value_in(services.settings)
        if limits := setting.limits:
            usual = _word(setting.value_in(Settings()))
            return NumberEntry(screen, label, setting.about, limits, partial(save, setting), usual)
        options = setting.choices or (False, True)
        return save(setting, options[(options.index(value) + 1) % len(options)])

    def save(setting: Setting, value: object) -> Screen:
        path = services.caretaker.places.config
        return _adopt(screen, lambda: change_settings(path, {setting.name: value}), screen)

    screen: Screen = Choices(parent.visit, "common_settings", "Common settings", choices, parent)
    return screen


def _word(value: object) -> str:
    words = {None: "usual", True: "on", False: "off"}
    return (
        words[value] if value is None or isinstance(value, bool) else str(value).replace("_", " ")
    )


def _adopt(parent: Screen, save: Callable[[], Settings], then: Screen) -> Screen:
    def adopt() -> None:
        staff_services(parent).adopt(save())

    return chore(parent, "Saving", adopt, lambda _: then)


def _load(parent: Screen) -> Screen:
    def look(stick: Stick) -> Screen:
        return job(parent, "Reading the stick", partial(find_settings, stick), offer)

    def offer(files: list[SettingsFile]) -> Destination:
        if not files:
            return failure(
                parent, "There is no settings.toml on this stick, or in its export folders."
            )
        if len(files) == 1:
            return preview(files[0])
        choices = [Choice(file.name, partial(preview, file)) for file in files]
        note = "The one edited last is first."
        return Choices(parent.visit, "choose_settings", "Which file?", choices, parent, note, 4)

    def preview(file: SettingsFile) -> Screen:
        if file.problems:
            more = f" Other problems: {len(file.problems) - 1}." if file.problems[1:] else ""
            detail = f"{file.name}: {file.problems[0]}.{more}"
            return Notice(parent, "Nothing was changed", detail, "cross", name="bad_settings")
        return _Preview(parent, file)

    return with_stick(parent, look)


class _Preview(Paged[Row]):
    name = "settings_preview"
    for_staff = True

    def __init__(self, parent: Screen, file: SettingsFile) -> None:
        old, new = parent.services.settings, parse_settings(file.text)
        rows = [
            Row([setting.name, *(_written(setting.value_in(one)) for one in (old, new))])
            for setting in all_settings().values()
            if setting.value_in(old) != setting.value_in(new)
        ]
        super().__init__(parent.visit, parent, rows)
        self._file = file

    def title(self) -> str:
        return "What will change" if self.entries else "No setting will change"

    def note(self) -> str:
        return f"From {self._file.name}. The stick is safe to remove."

    def other_actions(self) -> list[Action]:
        path = staff_services(self).caretaker.places.config
        done = Notice(self.parent, "The settings are in use", sign="tick", name="settings_loaded")
        save = partial(save_settings, path, self._file.text)
        return [Action(Key.ONE, "Use these", lambda: _adopt(self.parent, save, done))]

    def draw_entries(self, page: Page, area: Rect, entries: Sequence[Row]) -> None:
        table(page, area, ["Setting", "Now", "New"], entries, self.per_page, stacks=[(0, 1, 2)])


def _written(value: object) -> str:
    return "blank" if value is None else json.dumps(msgspec.to_builtins(value), ensure_ascii=False)
