"""The Settings menu, and changing the common settings on the keypad."""

from functools import partial

from kiosk.catalog.defaults import KEYPAD_SETTINGS
from kiosk.screens.base import Screen
from kiosk.screens.choices import Choice
from kiosk.screens.staff import _exhibits
from kiosk.screens.staff.common import Choices, NumberEntry, chore, staff_services
from kiosk.settings.model import Settings
from kiosk.settings.schema import Setting, all_settings
from kiosk.settings.writing import change_settings


def menu(parent: Screen) -> Screen:
    entries = [
        ("Common settings", _common, "Change them here, on the keypad"),
        ("Load an exhibit", _exhibits.load, "Settings, logo and pages from a stick"),
        ("Previous exhibit", _exhibits.previous, "As it was before the last one was loaded"),
        ("Starter folder", _exhibits.starter, "Put this exhibit on a stick, to edit it"),
        ("Proofs", _exhibits.proofs, "Put a picture of every screen on a stick"),
    ]

    def choices() -> list[Choice]:
        return [Choice(label, partial(go, screen), detail) for label, go, detail in entries]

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

        def adopt() -> None:
            services.adopt(change_settings(path, {setting.name: value}))

        return chore(screen, "Saving", adopt, lambda _: screen)

    screen: Screen = Choices(parent.visit, "common_settings", "Common settings", choices, parent)
    return screen


def _word(value: object) -> str:
    words = {None: "usual", True: "on", False: "off"}
    return (
        words[value] if value is None or isinstance(value, bool) else str(value).replace("_", " ")
    )
