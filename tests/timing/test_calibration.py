import random
from functools import partial

import pytest

from kiosk.timing.calibration import calibrate
from kiosk.timing.flips import Flip
from tests.support.fakes import SimClock, SimDisplay

RATES = [30, 50, 59.94, 60, 75, 120, 144]


def measure(display):
    def flip(delay_ms):
        display.clock.sleep(delay_ms)
        began = display.clock.ms()
        display.present()
        return Flip(began, display.clock.ms(), display.vblank())

    return calibrate(flip, display.reported_hz)


@pytest.mark.parametrize("hz", RATES)
@pytest.mark.parametrize("kind", ["vblank", "vsync"])
@pytest.mark.parametrize("seed", range(5))
def test_a_real_refresh_is_measured_through_jitter_and_a_few_stalls(kind, hz, seed):
    display, dice = SimDisplay(SimClock(), hz, kind), random.Random(seed)
    display.jitter = lambda: dice.uniform(0.01, 0.6)
    stalls = dice.sample(range(65), 3)
    display.before_flip = lambda: display.clock.sleep(40 * (display.flips in stalls))
    found = measure(display)
    assert found.grade == kind
    assert found.refresh_hz == pytest.approx(hz, rel=0.0006)


@pytest.mark.parametrize("hz", [*RATES, 100])
def test_sdls_imitation_of_vsync_is_graded_clock(hz):
    assert measure(SimDisplay(SimClock(), hz, "timer")).grade == "clock"


def test_flips_that_do_not_block_are_graded_clock():
    found = measure(SimDisplay(SimClock(), 60, "clock"))
    assert (found.grade, found.why) == ("clock", "flips do not wait for the refresh")


@pytest.mark.parametrize("cost", [(25, 25), (8, 26)])
def test_slow_drawing_is_not_taken_for_vsync(cost):
    display, dice = SimDisplay(SimClock(), 60, "clock"), random.Random(1)
    display.before_flip = lambda: display.clock.sleep(dice.uniform(*cost))
    assert measure(display).grade == "clock"


def test_a_counter_that_the_flips_do_not_follow_earns_no_vblank_grade():
    display = SimDisplay(SimClock(), 60, "vsync")
    other_monitor = SimDisplay(display.clock, 50, "vblank")
    display.vblank = other_monitor.vblank
    assert measure(display).grade == "vsync"


@pytest.mark.parametrize(("ours", "theirs"), [(60, 60.07), (60.07, 60), (59.94, 60), (60, 59.94)])
def test_the_counter_of_a_screen_of_nearly_the_same_rate_is_refused_at_every_phase(ours, theirs):
    for phase in range(100):
        display, dice = SimDisplay(SimClock(), ours, "vsync"), random.Random(phase)
        display.jitter = partial(dice.uniform, 0.01, 0.6)
        display.clock.sleep(phase * 10 / abs(ours - theirs))  # A hundredth of their beat.
        display.vblank = SimDisplay(display.clock, theirs, "vblank").vblank
        assert measure(display).grade == "vsync", phase


def test_a_machine_that_grows_busy_during_calibration_keeps_its_counter():
    display = SimDisplay(SimClock())
    display.jitter = lambda: 0.05 if display.flips < 30 else 2
    assert measure(display).grade == "vblank"
