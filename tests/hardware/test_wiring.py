import random

import pytest
from gpiozero import Device

from hardware.keypads.wiring import WiringError, solve
from kiosk.cli import main
from kiosk.commands import wire_keypad
from kiosk.settings.reading import load_settings
from tests.support.fakes import SimClock
from tests.support.matrix import COLUMNS, PHONE, ROWS, SIXTEEN, ModelPad


@pytest.fixture
def wire(monkeypatch, tmp_path):
    def run(keys, rows, columns, presses, *flags, hold=150):
        clock = SimClock()
        pad = ModelPad(clock.ms, keys, rows, columns)
        for index, key in enumerate(presses):
            pad.press(key, clock.ms() + 200 + 400 * index, hold)
        monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
        monkeypatch.setenv("LG_WD", str(tmp_path))
        monkeypatch.setattr(Device, "pin_factory", pad.factory)
        monkeypatch.setattr(wire_keypad, "Clock", lambda: clock)
        code = main(["wire-keypad", "--config", str(tmp_path / "s.toml"), *flags])
        assert pad.shorts == 0
        return code

    return run


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("keys", [PHONE, SIXTEEN, ("789A", "456B", "123C", "0*D#")])
def test_any_ribbon_order_is_worked_out_and_saved(wire, tmp_path, keys, seed):
    pins = random.Random(seed).sample([*ROWS, *COLUMNS], 8)
    extra = "5" if keys == PHONE else "B"
    assert wire(keys, pins[:4], pins[4:], "1223456789*0#" + extra) == 0  # 2 twice, by mistake.
    saved = load_settings(tmp_path / "s.toml").keypad.matrix

    def places(rows, columns, keys):
        return {
            key: (row, column)
            for row, line in zip(rows, keys, strict=True)
            for column, key in zip(columns, line, strict=False)
            if key in "0123456789*#"
        }

    assert places(saved.rows, saved.columns, saved.keys) == places(pins[:4], pins[4:], keys)
    assert (saved.enabled, len(saved.columns)) == (True, len(keys[0]))


@pytest.mark.parametrize(
    ("presses", "hold", "words"),
    [("12", 150, "No key was seen"), ("1", 1e6, "GPIO 5 and 12 stay joined")],
)
def test_a_dead_or_stuck_key_saves_nothing(wire, tmp_path, capsys, presses, hold, words):
    assert wire(PHONE, ROWS, COLUMNS, presses, hold=hold) == 1
    assert words in capsys.readouterr().err
    assert not (tmp_path / "s.toml").exists()


@pytest.mark.parametrize(
    ("pins", "words"), [("5 5", "5 is named twice"), ("40", "no GPIO 40"), ("5 6", "7 or 8")]
)
def test_bad_pins_are_named(wire, capsys, pins, words):
    assert wire(PHONE, ROWS, COLUMNS, "", "--pins", *pins.split()) == 2
    assert words in capsys.readouterr().err


def test_keys_that_form_no_matrix_are_refused():
    with pytest.raises(WiringError, match="rows and columns"):
        solve({"1": frozenset((5, 6)), "2": frozenset((5, 13)), "3": frozenset((6, 13))})
