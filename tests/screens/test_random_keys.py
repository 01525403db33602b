import pytest

from tests.support.monkey import SETTINGS, rampage


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_break_nothing_trap_nobody_and_never_pass_the_pin(rig, seed):
    seen = rampage(rig(SETTINGS, hz=30, layout=False, speech=True), 5000, seed)
    assert {"recall", "feedback", "result", "pin", "options", "learn"} <= set(seen)
