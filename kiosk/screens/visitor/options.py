"""What a visitor can change for their own visit: language, sound and display."""

from collections.abc import Callable

from hardware.keypads.keys import Key
from kiosk.catalog.tasks import all_tasks
from kiosk.common.words import _
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Screen
from kiosk.screens.choices import Choice, Choices

_VOLUME_STEP = 20


def language_actions(screen: Screen) -> list[Action]:
    """One key, named in the language that it leads to."""
    visit, languages = screen.visit, screen.services.languages
    following = languages.after(visit.language)

    def switch() -> Screen:
        visit.speak_language(following)
        return screen

    if following == visit.language:
        return []
    return [Action(Key.ZERO, languages.own_name(following), switch)]


def more_games(visit: Visit) -> str:
    """What the key to the menu is called. A single-task exhibit has none."""
    tasks = visit.services.settings.menu.tasks
    has_menu = len(tasks) > 1 or all_tasks()[tasks[0]].members or visit.speech
    return _("More games") if has_menu else _("Finish")


def options(
    parent: Screen, advanced: Callable[[Screen], Screen | None] = lambda back: None
) -> Screen:
    visit = parent.visit

    def change(name: str, value: object) -> Callable[[], Screen]:
        def go() -> Screen:
            setattr(visit, name, value)
            return screen

        return go

    def choices() -> list[Choice]:
        def word(on: bool) -> str:
            return _("on") if on else _("off")

        dark = visit.theme == "dark"
        louder = visit.volume // _VOLUME_STEP % (100 // _VOLUME_STEP) * _VOLUME_STEP + _VOLUME_STEP
        cards = [
            Choice(
                _("Colours"),
                change("theme", "light" if dark else "dark"),
                value=_("dark") if dark else _("light"),
            ),
            Choice(
                _("Moving demos"),
                change("reduced_motion", not visit.reduced_motion),
                value=word(not visit.reduced_motion),
            ),
        ]
        # Where staff want quiet, a visitor cannot turn the clicks and tones on.
        if parent.services.speaker.sound.available and parent.services.settings.sound.enabled:
            cards.append(
                Choice(
                    _("Sound"), change("sound_on", not visit.sound_on), value=word(visit.sound_on)
                )
            )
            cards.append(Choice(_("Volume"), change("volume", louder), value=str(visit.volume)))
        if further := advanced(parent):
            cards.append(Choice(_("Advanced"), lambda: further))
        return cards

    screen: Screen = Choices(visit, "options", _("Options"), choices, parent, until_you_leave)
    return screen


def until_you_leave() -> str:
    return _("These last until the end of your visit.")
