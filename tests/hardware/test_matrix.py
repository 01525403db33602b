import os
import random
import re
from contextlib import closing
from itertools import combinations
from pathlib import Path

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from hardware.clock import Clock
from hardware.keypads.gpio import open_pins
from hardware.keypads.matrix import MatrixKeypad
from kiosk.settings.model import Settings
from kiosk.settings.reading import SettingsError, parse_settings
from tests.support.fakes import SimClock
from tests.support.matrix import COLUMNS, PHONE, ROWS, SIXTEEN, ModelPad, SimMatrix
from tests.support.process import eventually
from tests.support.rig import FAST

ALL = "".join(SIXTEEN)


def as_reported(keys):
    return re.sub("[A-D]", "?", "".join(keys))


@pytest.fixture
def matrix():
    with closing(SimMatrix(SimClock())) as matrix:
        matrix.keys_after(20)
        yield matrix


def test_ten_thousand_bouncing_presses_arrive_once_each_and_in_order(matrix):
    dice, at, free_at, sent = random.Random(1), matrix.t, {}, []
    for _ in range(10_000):
        at += dice.choice([100, 100, dice.uniform(100, 200)])
        key = dice.choice([key for key in ALL if free_at.get(key, 0) <= at])
        hold = dice.choice([50, dice.uniform(50, 180)])  # Long holds overlap the next key.
        matrix.pad.press(key, at, hold)
        free_at[key] = at + hold + 50
        sent.append(key)
    assert matrix.keys_after(at + 500 - matrix.t) == as_reported(sent)
    assert matrix.pad.shorts == 0


def test_a_tap_of_40_ms_on_a_resting_pad_is_never_lost(matrix):
    dice = random.Random(1)
    for _ in range(500):
        matrix.pad.press("5", matrix.t + dice.uniform(15, 30), 40)
        assert matrix.keys_after(150) == "5"


def test_every_pair_of_keys_is_read_and_shorts_nothing(matrix):
    for pair in combinations(ALL, 2):
        for key, delay in zip(pair, (10, 40), strict=True):
            matrix.pad.press(key, matrix.t + delay, 100)
        assert matrix.keys_after(220) == as_reported(pair)
    assert matrix.pad.shorts == 0


def test_the_model_does_short_when_idle_rows_are_driven_high():
    shorting = 0
    for pair in combinations(ALL, 2):
        pad = ModelPad(lambda: 50)
        for key in pair:
            pad.press(key, 0, 100)
        for low in ROWS:
            for row in ROWS:
                pad.factory.pin(row).output_with_state(row != low)
        shorting += pad.shorts > 0
    assert shorting == 24


@pytest.mark.parametrize("spread", [0, 15, 60])
def test_no_triple_yields_a_phantom_key(matrix, spread):
    dice, refused = random.Random(spread), 0
    for triple in combinations(ALL, 3):
        for key in triple:
            matrix.pad.press(
                key, matrix.t + 10 + dice.uniform(0, spread), 130 + dice.uniform(0, spread)
            )
        got = matrix.keys_after(220 + 2 * spread)
        assert all(got.count(key) <= as_reported(triple).count(key) for key in got), (triple, got)
        refused += len(got) < 3
    assert matrix.pad.shorts == 0
    assert refused == 144 if spread == 0 else 0 < refused <= 144


def test_a_third_key_rolled_over_two_others_arrives_once_the_first_is_up(matrix):
    for key, at in zip("125", (10, 110, 210), strict=True):
        matrix.pad.press(key, matrix.t + at, 250)
    assert matrix.keys_after(600) == "125"


def test_a_stuck_key_is_reported_while_the_others_keep_working(matrix):
    matrix.pad.press("5", matrix.t + 10, 20_000)
    assert (matrix.keys_after(9000), matrix.fault) == ("5", None)
    others = ALL.replace("5", "")
    for index, key in enumerate(others):
        matrix.pad.press(key, matrix.t + 2000 + 100 * index, 60)
    assert matrix.keys_after(5000) == as_reported(others)
    assert "released: 5." in matrix.fault.problem
    matrix.pad.press("5", matrix.t + 7000, 60)
    assert (matrix.keys_after(8000), matrix.fault) == ("5", None)


def test_a_key_held_at_the_start_is_stuck_and_never_pressed():
    with closing(SimMatrix(SimClock(), PHONE)) as matrix:
        matrix.pad.press("#", 0, 5000)
        assert matrix.keys_after(100) == ""
        assert "#" in matrix.fault.problem


def test_a_glitch_is_no_press_and_an_idle_pad_is_not_scanned(matrix):
    matrix.pad.press("1", matrix.t + 10, 8, bounce=2)
    assert matrix.keys_after(100) == ""
    changes = matrix.pad.direction_changes
    matrix.keys_after(5000)
    assert matrix.pad.direction_changes == changes


def test_a_whole_session_through_the_matrix_with_mashing_during_each_presentation(rig):
    clock = SimClock()
    matrix = SimMatrix(clock, PHONE)
    k = rig(FAST, clock=clock, pads=[matrix])

    def press(keys):
        for index, key in enumerate(keys):
            matrix.pad.press(key, clock.ms() + 10 + 110 * index, 55)
        return k.wait(0.11 * len(keys))

    press("1")
    for right in (True, True, False, False):
        press("#")
        for key in "".join(PHONE):  # Twelve keys at once, and the 8 held until well into recall.
            matrix.pad.press(key, clock.ms() + 300, 3000 if key == "8" else 400)
        assert k.watch().wait(2).app.screen.typed == ""
        press((k.shown if right else k.shown[::-1]) + "#")
    assert press("#").screen == "result"
    assert (k.rows[0].span, k.rows[0].voided, matrix.pad.shorts) == (4, 0, 0)
    assert {line["source"] for line in k.trace.of("key")} == {"gpio"}


def test_the_thread_sleeps_until_an_edge_and_leaves_every_pin_an_input(monkeypatch):
    monkeypatch.setattr("hardware.keypads.matrix._LOOK_AT_REST_S", None)
    clock = Clock()
    pad = ModelPad(clock.ms, ("789", "456", "123", "0*#"))
    with closing(MatrixKeypad(ROWS, COLUMNS[:3], pad.keys, 20, clock, pad.factory)) as keypad:
        keypad.start()
        eventually(lambda: keypad._touched._cond._waiters)
        scans = keypad.scans
        pad.press("7", clock.ms(), 60_000, bounce=0)
        clock.sleep(100)
        assert keypad.scans == scans
        pad.announce_edges()
        (press,) = eventually(keypad.poll)
    assert (press.key, press.source, press.style) == ("7", "gpio", "calculator")
    assert {pad.factory.pin(number).function for number in ROWS} == {"input"}


def test_default_pins_avoid_i2c_spi_and_uart():
    matrix = Settings().keypad.matrix
    assert not {*matrix.rows, *matrix.columns, 21} & {0, 1, 2, 3, 7, 8, 9, 10, 11, 14, 15}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rows = [5, 6, 13, 12]", "GPIO 12 again"),
        ("rows = [5, 5, 13, 19]", "line 2: keypad.matrix.rows uses GPIO 5 again"),
        ("columns = [12, 16, 40]", r"\[12, 16, 40\] is not allowed.*2 to 27"),
        ("columns = [12, 16]", "4 by 2"),
        ('keys = ["123", "456"]', "needs 4 texts of 3"),
        ('keys = ["123", "456", "789", "*0-"]', "has no #"),
    ],
)
def test_impossible_wiring_is_refused_by_name(line, words):
    with pytest.raises(SettingsError, match=words):
        parse_settings(f"[keypad.matrix]\n{line}")


def test_the_section_turns_the_matrix_on():
    texts = "", "[keypad.matrix]", "[keypad.matrix]\nenabled = false"
    assert [parse_settings(text).keypad.matrix.enabled for text in texts] == [False, True, False]


def test_a_pin_library_that_changes_the_working_directory_is_undone(tmp_path, monkeypatch):
    def as_lgpio_does():
        os.chdir(os.environ["LG_WD"])
        Device.pin_factory = MockFactory()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "lgpio")
    monkeypatch.setenv("LG_WD", "/")
    monkeypatch.setattr(Device, "ensure_pin_factory", as_lgpio_does)
    with open_pins(ROWS):
        assert Path.cwd() == tmp_path
