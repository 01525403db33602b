"""A whole game on exact time, against the kernel's own record of refreshes."""

import re
from statistics import median

from tests.appliance import visitor
from tests.appliance.checks.session import stalls, undisturbed_trials
from tests.appliance.host import expect
from tests.appliance.records import stored_sessions
from tests.image.board import Board

_TRACING = "/sys/kernel/tracing"
_FRAME_S = 1 / 60


def check(card):
    with Board(card, exact_time=True) as machine:
        calibration = visitor.reach_attract(machine)
        expect(calibration["grade"] == "vblank", f"The calibration is {calibration}.")
        visitor.let_boot_finish(machine)
        before = stored_sessions(machine)
        visitor.open_intro(machine)
        yield from undisturbed_trials(machine)
        yield from stalls(machine)
        yield from _work_in_a_frame(machine)
        visitor.miss_trial(machine)
        machine.press("#")
        machine.trace.screen("result")
        (row,) = (row for key, row in stored_sessions(machine).items() if key not in before)
        wanted = {"ending": "misses", "span": "6", "voided_timing": "1", "timing_grade": "vblank"}
        expect(wanted.items() <= row.items(), f"Stored: {row}.")
        yield f"It is stored with one void; worst onset error {row['worst_onset_error_ms']} ms"


def _work_in_a_frame(machine):
    """How long the kiosk's main thread has the processor between two refreshes."""
    events = "events/sched/sched_switch/enable events/drm/drm_vblank_event/enable"
    machine.sh(f"cd {_TRACING}; echo mono >trace_clock; echo 1 | tee {events} tracing_on")
    lines = visitor.watch(machine)
    log = machine.sh(f"cd {_TRACING}; echo 0 | tee {events} tracing_on; cat trace")
    onsets = [line["t_ms"] / 1000 for line in lines if line["event"] == "onset"]
    pid, frames, since = machine.service("MainPID"), [0], None
    for stamp, event in re.findall(r" ([\d.]+): (\w+: .*)", log):
        if not onsets[0] <= (now := float(stamp)) <= onsets[-1]:
            continue
        if since is not None:
            frames[-1] += now - since
        if event.startswith("drm_vblank_event:"):
            frames.append(0)
            since = since and now
        else:
            since = now if f"next_pid={pid} " in event else None
    shares = [frame / _FRAME_S for frame in frames[1:-1]]
    expect(len(shares) > 100 and 0 < median(shares) <= max(shares) < 1, f"The shares are {shares}.")
    visitor.answer(machine, visitor.digits_in(lines)[:1], "missed")
    yield (
        f"The kiosk works for {median(shares):.0%} of a frame, and {max(shares):.0%} at most, "
        f"over {len(shares)} frames. That includes drawing in software"
    )
