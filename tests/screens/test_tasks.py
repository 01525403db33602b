"""Each task through its real screens: at its best, at its worst, with a void, and stopped early."""

import pytest

from hardware.display import Happened
from hardware.keypads.keys import Key, KeyPress
from tests.support.rig import FAST
from tests.support.summaries import summary


@pytest.fixture
def kiosk(rig):
    return lambda task, settings="", **options: rig(settings, task, hz=30, layout=False, **options)


def test_number_memory_to_level_forty(kiosk):
    k = kiosk("number-memory")
    for _ in range(40):
        k.press("#").answer()
    assert "You held 40 digits" in k.press("#").text
    assert (k.rows[0].ending, k.rows[0].span) == ("ceiling", 40)


def test_number_memory_ended_by_an_empty_answer_and_charted_among_the_last_hundred(kiosk):
    k = kiosk("number-memory")
    for span in [30] + [4] * 98 + [8]:
        k.store.save(summary(task="number-memory", span=span, rank_score=span, conditions={}))
    assert "Good try!" in k.press("#").watch().press("##").text
    assert k.rows[-1].span == 0
    k.press("0#").answer().press("#").watch().press("##")
    assert "99 other games here Best 8, average 4.0" in k.text


def test_number_memory_voided_too_long_and_stopped(kiosk):
    k = kiosk("number-memory").press("#").stall()
    first = k.shown
    assert k.press("#").watch().shown != first
    assert "extra" in k.press(k.shown + "7#").text
    k.press("#").press("#").answer().press("#").watch().press("*#")
    assert [(row.ending, row.span, row.voided_timing) for row in k.rows] == [
        ("misses", 0, 1),
        ("stopped", 1, 0),
    ]


@pytest.mark.parametrize("kind", ["vblank", "clock"])
def test_the_time_bar_shrinks_at_every_frame_with_no_new_texture(rig, kind):
    k = rig("", "number-memory", kind=kind).press("#").until_item()
    changes, textures = len(k.display.changes), k.display.textures_made
    k.until(lambda: len(k.trace.of("onset")) == 2)
    assert (len(k.display.changes) - changes, k.display.textures_made) == (90, textures)


def equation(k):
    """Wait for the next one, and give the key that judges it rightly."""
    count = len(k.trace.of("onset"))
    k.until(lambda: any(line["kind"] == "equation" for line in k.trace.of("onset")[count:]))
    sum_, claimed = (
        k.trace.of("onset")[-1]["text"].replace("\N{MULTIPLICATION SIGN}", "*").split("=")
    )
    return "1" if eval(sum_) == int(claimed) else "3"


def letters(k, count):
    """The keys for the round's letters, by the trace."""
    k.until(lambda: k.screen == "recall").step()
    digit_for = {letter: digit for digit, letter in k.trace.of("screen")[-1]["keys"].items()}
    return "".join(
        digit_for[line["text"]]
        for line in [x for x in k.trace.of("onset") if x["kind"] == "item"][-count:]
    )


def test_operation_span_at_level_eight_all_right(kiosk):
    k = kiosk("operation-span").press("8#")
    for _ in range(10):
        k.press(equation(k))
    assert "Letters at level 8 100 %" in k.press(letters(k, 10) + "##").text
    assert "Sums: 10 of 10 right, 0 too late" in k.text
    assert "85%" not in k.text
    (row,) = k.rows
    assert (row.ending, row.score_percent, row.span, row.conditions) == (
        "completed",
        100,
        None,
        {"level": 8},
    )


def test_operation_span_with_every_deadline_missed(kiosk):
    k = kiosk("operation-span").press("#")
    letters(k, 3)
    onsets = k.trace.of("onset")
    assert [line["kind"] for line in onsets] == ["equation", "item", "blank"] * 3
    shown = [b - a for a, b in zip(k.display.changes, k.display.changes[1:], strict=False)]
    assert (shown.count(27), "under 85%" in k.press("##").text) == (3, True)  # 900 ms each.
    assert k.rows[0].details == {"equations": 3, "equations_correct": 0, "timeouts": 3}


def test_an_equations_deadline_is_counted_in_refreshes_and_only_a_gap_voids_it(kiosk):
    k = kiosk("operation-span").press("#")
    equation(k)
    began = k.clock.ms()
    k.clock.sleep(50)
    k.until_item()
    assert (k.clock.ms() - began, k.screen) == (pytest.approx(5750, abs=17), "present")
    right = equation(k)
    k.clock.sleep(101)
    assert k.press(right).screen == "void"
    assert (k.rows[0].voids, k.rows[0].score_percent) == ({"gap": 1}, None)


def test_a_missed_frame_in_a_letter_voids_the_round_and_a_stopped_one_has_no_score(kiosk):
    k = kiosk("operation-span").press("#")
    k.press(equation(k)).until(lambda: k.trace.of("onset")[-1]["kind"] == "item").clock.sleep(34)
    assert k.watch().press("#").screen == "present"
    k.press("1")  # Before there is an equation to judge.
    for _ in range(3):
        k.press(equation(k))
    letters(k, 3)
    k.pad.waiting.append(KeyPress(Key.OTHER, "keyboard", k.clock.ms(), letter="K"))
    assert k.press("12345678").app.screen.typed[::5] == "K" + k.trace.of("screen")[-1]["keys"]["5"]
    assert "Letters at level 1 Good try!" in k.press("*" * 7 + "#").text
    assert (k.rows[0].ending, k.rows[0].rank_score, k.rows[0].voided) == ("stopped", None, 2)


def match(k, count, right=True):
    for _ in range(count):
        key = {symbol: digit for digit, symbol in k.trace.of("screen")[-1]["keys"].items()}
        k.step()
        k.press(key[k.trace.of("symbol")[-1]["text"]] if right else "0").wait(0.6)
    return k


def test_symbol_speed_at_its_best_and_mashed(kiosk):
    k = match(kiosk("symbol-speed").press("#"), 5).press("#")
    began = k.clock.ms()
    match(k, 110).until(lambda: k.screen != "symbols")
    assert k.clock.ms() - began == pytest.approx(90_000, abs=100)
    assert "Speed score 100" in k.press("#").text
    match(k.press("#"), 5).press("#")
    while k.screen == "symbols":
        k.press("123456789").wait(3)
    assert [row.points for row in k.rows] == [100, 0]


def test_symbol_speed_voided_stopped_and_left_running(kiosk):
    k = match(kiosk("symbol-speed").press("#"), 5).press("#")
    key = k.trace.of("screen")[-1]["keys"]
    match(k, 2).clock.sleep(50)
    assert match(k, 1).screen == "symbols"
    k.clock.sleep(101)
    assert k.wait(0.1).screen == "void"
    assert k.press("#").trace.of("screen")[-1]["keys"] != key
    k.display.happened = Happened.FOCUS_LOST
    assert k.wait(0.1).press("#*1*").screen == "symbols"
    assert "Speed score Good try!" in k.press("*").text
    assert match(k.press("#"), 5).press("#").wait(91).screen == "attract"
    assert [(row.ending, row.points, row.voided_timing) for row in k.rows] == [
        ("stopped", None, 2),
        ("abandoned", None, 0),
    ]


def span(k, script, backward=False):
    for move in script:
        k.press("#").answer(move == "+", backward)
    return k.press("#")


def whole_profile(k):
    k.press("#5")
    span(span(k, "+++++--"), "++++--", backward=True)
    match(match(k.press("#"), 5).press("#"), 55).wait(20).press("0").until(
        lambda: k.screen != "symbols"
    )
    assert "7 Forward 5 Backward 54 Speed" in k.press("#").text
    assert "Index" not in k.text
    return k


def test_an_index_that_is_asked_for_has_no_band_and_no_percentile(kiosk):
    k = whole_profile(kiosk("profile", FAST + "[profile]\nshow_index = true")).press("1")
    assert "Together 25.00 The formula's index 107" in k.text
    assert ("average" in k.text, "percentile" in k.text) == (False, False)
    assert [row.details["index"] for row in k.rows if row.task == "profile"] == [107]


def test_a_whole_profile_stores_no_index(kiosk):
    k = whole_profile(kiosk("profile", FAST))
    assert k.press("1").screen == "result"
    assert [row.details for row in k.rows if row.task == "profile"] == [
        {"forward_span": 7, "backward_span": 5, "speed": 54}
    ]
    assert {row.task: (row.ending, row.age_band) for row in k.rows} == {
        "digit-span": ("misses", "26-40"), "digit-span-backward": ("misses", "26-40"),
        "symbol-speed": ("completed", "26-40"), "profile": ("completed", "26-40"),
    }  # fmt: skip


def test_a_childs_profile_has_a_rank_and_no_index(kiosk):
    k = kiosk("profile", FAST).press("#2")
    span(span(k, "+--"), "+--", backward=True).press("*")
    (own,) = (row for row in k.rows if row.task == "profile")
    for band, score in [("10-13", 4)] * 29 + [("26-40", 12)] * 9:
        k.store.save(
            summary(
                task="profile",
                age_band=band,
                rank_score=score,
                conditions=own.conditions | {"age_band": band},
            )
        )
    span(span(k.press("0#2"), "+--"), "+--", backward=True).press("*")
    assert "Ahead of about 9 in 10 games at your age" in k.text
    assert "arithmetic" not in k.text
    assert "You held" not in k.text  # Speed is not something held.
    assert own.details == {"forward_span": 3, "backward_span": 2}


def test_a_profile_with_no_span_with_a_void_stopped_and_abandoned(kiosk):
    k = kiosk("profile", FAST).press("##")
    assert "- Forward - Backward" in span(span(k.press("#").stall(), "--"), "--").press("*").text
    assert "Partial result" in span(k.press("#"), "+--").press("#").watch().press("*#").text
    k.press("##").answer().wait(51)
    assert [row.ending for row in k.rows if row.task == "profile"] == [
        "completed",
        "stopped",
        "abandoned",
    ]
    assert k.rows[-2].ending == "abandoned"


def test_the_calculator_checks_resets_and_stores_nothing(kiosk):
    k = kiosk("calculator").press("#")
    assert "21 will not work" in k.press("121#").text
    assert "This formula gives 132" in k.press("9#27#372#44").text
    assert "Together 34.20" in k.press("#").text
    assert "This formula gives 123" in k.press("*3#").text  # A blank speed is 50.
    assert ("An index needs" in k.press("0").text, k.press("#").screen, k.rows) == (
        True,
        "calculator",
        [],
    )


def test_staff_choose_the_menu_and_its_order(rig):
    k = rig('[menu]\ntasks = ["Symbol Speed", "arcade"]')
    assert "Symbol speed About 2 minutes" in k.press("1").text
    assert "1 2 min Symbol speed" in k.press("*").text
    assert "Arcade: Pointers" in k.choose("Arcade").choose("Arcade: Pointers").text


def test_a_single_task_exhibit_has_no_menu(rig):
    k = rig('[menu]\ntasks = "number-memory"').press("1")
    assert ("Finish" in k.text, k.press("*").screen) == (True, "attract")
