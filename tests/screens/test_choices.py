"""Long lists of choices turn their pages, whichever other keys the screen has."""

import pytest

from hardware.keypads.keys import Key
from kiosk.screens.base import Action, Go
from kiosk.screens.choices import Choice, Choices


@pytest.mark.parametrize("count", [1, 9, 10, 11, 25])
@pytest.mark.parametrize("taken", ["", "#", "0", "#0"])
def test_every_choice_and_every_other_key_can_be_reached(rig, count, taken):
    chosen, keys = [], {"#": Key.ENTER, "0": Key.ZERO}

    def first(visit):
        cards = [Choice(f"Card {n}.", lambda n=n: chosen.append(n)) for n in range(count)]
        done = [Action(keys[key], "Go", lambda key=key: chosen.append(key)) for key in taken]
        return Choices(visit, "cards", "Cards", cards, Go.ATTRACT, done=done)

    k = rig(first=first)
    for _ in range(4):
        actions = k.app.screen.actions()
        assert len({action.key for action in actions}) == len(actions)
        k.press("".join(action.key for action in actions if not action.label))
        k.press("".join({"enter": "#"}.get(a.key, a.key) for a in actions if a.label == "More"))
    k.press(taken)
    assert set(chosen) == {*range(count), *taken}
