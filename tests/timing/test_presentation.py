"""Presentations in the whole kiosk, judged against what the simulated display really showed."""

import gc
import random
from itertools import count

import pytest

from hardware.display import Happened
from kiosk.timing.presenter import LEAD_IN_FRAMES

RATES = [30, 50, 59.94, 60, 75, 120, 144]
SYNCED = ["vblank", "vsync"]
SHORT = "[digit_span]\nrate_ms = 400\nstart_length = 2\n"
LATE_CHANGE = SHORT + '[display]\nvoid_on = "late_change"\n'


@pytest.fixture
def kiosk(rig):
    return lambda settings=SHORT, **options: rig(settings, "digit-span", layout=False, **options)


def trial_with_stall(k, frame, ms):
    """Play a first trial with one frame held up. Gives the void's reason, or None."""
    flips = count(-LEAD_IN_FRAMES - 1)
    k.display.before_flip = lambda: k.clock.sleep(ms * (next(flips) == frame))
    before = len(k.trace.of("trial"))
    k.press("#").watch()
    k.display.before_flip = lambda: None
    voids = k.trace.of("trial")[before:]
    assert k.screen == ("void" if voids else "recall")
    if voids:
        k.press("#").watch()
    assert k.press("\x1b").screen == "result"
    return voids[0]["reason"] if voids else None


@pytest.mark.parametrize("hz", RATES)
@pytest.mark.parametrize("kind", SYNCED)
def test_each_onset_is_the_refresh_nearest_its_planned_time(kiosk, kind, hz):
    k = kiosk("[digit_span]\nrate_ms = 737\nstart_length = 12", hz=hz, kind=kind)
    k.press("#").watch().press("\x1b")
    planned = [0, *(500 + 737 * n + off for n in range(12) for off in (0, 537)), 500 + 737 * 12]
    changes = k.display.changes[-len(planned) - 1 : -1]  # The last is the result screen.
    errors = [
        (at - changes[0]) * 1000 / hz - plan for at, plan in zip(changes, planned, strict=True)
    ]
    assert max(map(abs, errors)) <= 500 / hz + 1e-6
    assert [line["frame"] for line in k.trace.of("onset")] == [
        at - changes[0] for at in changes[:-1]
    ]
    (row,) = k.rows
    assert (row.timing_grade, row.void_on) == (kind, "missed_frame")
    assert row.refresh_hz == pytest.approx(hz, abs=0.001)
    assert row.worst_onset_error_ms == pytest.approx(max(map(abs, errors[:-1])), abs=0.01)


@pytest.mark.parametrize("hz", RATES)
@pytest.mark.parametrize("kind", SYNCED)
def test_dropping_any_single_frame_voids_and_the_frames_around_the_trial_do_not(kiosk, kind, hz):
    k = kiosk(hz=hz, kind=kind)
    closing = int(1300 * hz / 1000 + 0.5)
    voided = [
        f for f in range(-3, closing + 1) if trial_with_stall(k, f, 1000 / hz) == "missed_frame"
    ]
    assert voided == list(range(closing + 1))
    assert trial_with_stall(k, closing + 1, 1000 / hz) is None


@pytest.mark.parametrize("kind", SYNCED)
def test_a_missed_refresh_voids_at_once(kiosk, kind):
    k = kiosk(kind=kind).press("#").until_item()
    flips = k.display.flips
    k.clock.sleep(17)
    k.step()
    assert (k.screen, k.display.flips) == ("void", flips + 1)


@pytest.mark.parametrize("hz", RATES)
@pytest.mark.parametrize("kind", SYNCED)
def test_jitter_that_misses_no_refresh_voids_nothing_and_hides_no_drop(kiosk, kind, hz):
    k, dice = kiosk(hz=hz, kind=kind), random.Random(hz)
    k.display.jitter = lambda: dice.uniform(0.001, 0.8) * 1000 / hz
    assert [trial_with_stall(k, 0, 0) for _ in range(15)] == [None] * 15
    assert all(trial_with_stall(k, frame, 1000 / hz) for frame in range(1, 30, 3))


def test_the_onset_that_came_too_late_is_traced(kiosk):
    k = kiosk()
    assert trial_with_stall(k, 30, 20) == "missed_frame"
    assert [(line["kind"], line["frame"]) for line in k.trace.of("onset")[:3]] == [
        ("fixation", 0),
        ("item", 31),
        ("fixation", 0),
    ]


def test_the_grid_follows_a_display_that_drifts_from_its_calibration(kiosk):
    k = kiosk("[digit_span]\nrate_ms = 3000\nstart_length = 12", kind="vsync")
    k.display.period *= 1.001
    assert k.press("#").watch().screen == "recall"


@pytest.mark.parametrize("kind", SYNCED)
@pytest.mark.parametrize("instead", ["clock", "timer"])
def test_flips_that_stop_blocking_void(kiosk, kind, instead):
    k = kiosk(kind=kind).press("#").until_item()
    count_on = type(k.display)(k.clock, 60, kind).vblank
    k.display.kind, k.display.vblank = instead, count_on
    assert k.watch().rows[0].voids == {"vsync_lost": 1}


def test_a_kernel_counter_that_goes_away_is_a_lost_display(kiosk):
    k = kiosk().press("#").until_item()
    k.display.vblank = lambda: None
    assert k.watch().rows[0].voids == {"display_lost": 1}


@pytest.mark.parametrize("kind", SYNCED)
def test_late_change_voids_only_where_a_digit_came_or_went_late(kiosk, kind):
    k = kiosk(LATE_CHANGE, kind=kind)
    # The frame before a change, when it is dropped, takes the refresh that the change needed.
    late = [frame for change in (30, 42, 54, 66) for frame in (change - 1, change)]
    assert [f for f in range(79) if trial_with_stall(k, f, 1000 / 60)] == late
    assert trial_with_stall(k, 40, 50) == "late_change"  # A stall that runs over a change.


def test_late_change_keeps_to_the_plan_after_a_harmless_drop(kiosk):
    k = kiosk(LATE_CHANGE).press("#").until_item()
    k.clock.sleep(40)
    k.watch()
    assert [at - k.display.changes[-6] for at in k.display.changes[-6:]] == [0, 30, 42, 54, 66, 78]


@pytest.mark.parametrize("kind", ["clock", "timer"])
@pytest.mark.parametrize(
    ("after_ms", "stall_ms", "voids"),
    [(20, 70, {}), (20, 101, {"gap": 1}), (180, 35, {}), (180, 50, {"late_change": 1})],
)
def test_by_the_clock_a_late_change_or_a_long_gap_voids(kiosk, kind, after_ms, stall_ms, voids):
    k = kiosk(kind=kind).press("#").until_item()
    k.wait(after_ms / 1000).clock.sleep(stall_ms)
    k.watch()
    assert (k.rows[0].voids if k.rows else {}) == voids


@pytest.mark.parametrize("kind", ["clock", "timer"])
def test_by_the_clock_only_changes_are_drawn_and_they_do_not_drift(kiosk, kind):
    k = kiosk("[digit_span]\nstart_length = 12", kind=kind)
    flips = k.display.flips
    k.press("#").watch()
    assert k.display.flips - flips < LEAD_IN_FRAMES + 30
    onsets = [line["t_ms"] for line in k.trace.of("onset")]
    assert onsets[-2] - onsets[0] == pytest.approx(11_500, abs=0.1)


@pytest.mark.parametrize("kind", [*SYNCED, "clock"])
@pytest.mark.parametrize(
    ("event", "reason"),
    [
        (Happened.FOCUS_LOST, "focus_lost"),
        (Happened.HIDDEN, "display_lost"),
        (Happened.CHANGED, "display_lost"),
    ],
)
def test_losing_the_window_voids_a_presentation_but_not_recall(kiosk, kind, event, reason):
    k = kiosk(kind=kind).press("#").until_item()
    k.display.happened = event
    assert k.watch().rows[0].voids == {reason: 1}
    k.press("#").watch().display.happened = event
    assert k.wait(1).screen == "recall"


def test_nothing_is_rendered_or_collected_during_a_presentation(kiosk):
    k = kiosk().press("#").until(lambda: not gc.isenabled())
    textures, collecting = k.display.textures_made, []
    k.display.before_flip = lambda: collecting.append(gc.isenabled())
    k.until(lambda: k.screen == "recall")
    assert len(collecting) > 78
    assert not any(collecting)
    assert (k.display.textures_made, gc.isenabled()) == (textures, True)


def lose_a_session(k):
    for _ in range(3):
        k.press("#").stall()
    return k.press("#")


def test_three_voids_in_a_row_end_the_session_kindly_and_the_next_is_calibrated_afresh(rig):
    k = rig(SHORT, "digit-span").press("#").stall().press("#").stall().press("#").answer()
    k.press("#").stall().press("#").stall()
    assert k.rows[0].ending == "interrupted"
    assert "It is nothing you did" in k.press("#").stall().text
    assert (k.rows[0].ending, k.rows[0].span, k.rows[0].voided_timing) == ("display", 2, 5)
    assert "Partial result" in k.press("#").text
    k.display.period, k.display.reported_hz = 20, 50
    k.press("#").answer()
    assert [row.refresh_hz for row in k.rows] == [60, 50]


def test_three_such_sessions_in_a_row_fall_back_to_late_change(kiosk, caplog):
    k = kiosk()
    lose_a_session(lose_a_session(k)).press("#").answer().press("\x1b")
    lose_a_session(lose_a_session(k))
    assert "late_change" not in caplog.text
    lose_a_session(k).press("#").stall(40)
    assert "late_change" in caplog.text
    k.press("\x1b")
    assert [row.void_on for row in k.rows] == ["missed_frame"] * 6 + ["late_change"]
    assert k.rows[-1].voided_timing == 0


def test_a_setting_forbids_the_fallback(kiosk):
    k = kiosk(SHORT + "[display]\nallow_fallback = false")
    for _ in range(4):
        lose_a_session(k)
    assert {row.void_on for row in k.rows} == {"missed_frame"}
