"""The three settings of digit span, which a visitor may change for their own visit."""

from functools import partial

from msgspec.structs import replace

from hardware.keypads.keys import Key
from kiosk.screens.base import Action, Screen
from kiosk.screens.choices import Choice, Choices
from kiosk.screens.number_entry import NumberEntry
from kiosk.screens.visitor.options import until_you_leave
from kiosk.tasks.digit_span import LIMITS, Rules
from kiosk.words import _


def advanced(intro: Screen, backward: bool) -> Screen:
    visit, usual = intro.visit, intro.services.settings.digit_span
    words = {
        "rate_ms": (_("Time per digit"), _("In milliseconds: 1000 is one second")),
        "start_length": (_("Start length"), _("Digits in the first list")),
        "misses_allowed": (_("Misses allowed"), _("Extra tries at each length")),
    }

    def shown(value: int | None) -> int:
        return Rules(backward).first_length if value is None else value

    def choices() -> list[Choice]:
        return [
            Choice(title, partial(edit, name), detail, str(shown(getattr(visit.digit_span, name))))
            for name, (title, detail) in words.items()
        ]

    def edit(name: str) -> Screen:
        return NumberEntry(
            screen, *words[name], LIMITS[name], partial(accept, name), shown(getattr(usual, name))
        )

    def accept(name: str, value: int | None) -> Screen:
        visit.digit_span = replace(
            visit.digit_span, **{name: getattr(usual, name) if value is None else value}
        )
        return screen

    def reset() -> Screen:
        visit.digit_span = usual
        return screen

    done = [Action(Key.ENTER, _("Done"), lambda: intro), Action(Key.ZERO, _("Reset all"), reset)]
    screen: Screen = Choices(
        visit, "advanced", _("Advanced"), choices, intro, until_you_leave, done=done
    )
    return screen
