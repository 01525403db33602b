"""Two outputs at different rates, and a screen that is moved from one to the other."""

from tests.appliance import visitor
from tests.appliance.host import expect
from tests.appliance.machine import Machine

_TWO_OUTPUTS = "virtio-vga,max_outputs=2,xres=640,yres=480"
_LIT = "grep -c 'active=1' /sys/kernel/debug/dri/0/state"


def check(card):
    options = "video=Virtual-2:640x480@75e"
    with Machine(card, exact_time=True, options=options, graphics=_TWO_OUTPUTS) as machine:
        _expect_a_trial_at(machine, 60)
        expect(machine.sh(_LIT) == "2", "The second output is not lit.")
        yield "With one output lit at 60 Hz and one at 75, it draws and counts on the first"
        machine.sh("echo off >/sys/class/drm/card0-Virtual-1/status")
        machine.press("#")
        machine.trace.next("screen", name="recall")
        for keys, screen in (
            ("*", "confirm_stop"),
            ("#", "result"),
            ("*", "menu"),
            ("*", "attract"),
        ):
            machine.press(keys)
            machine.trace.screen(screen)
        yield "The first is unplugged, and the visit that is under way is left alone"
        _expect_a_trial_at(machine, 75)
        yield "Then it moves to the second, and counts that one's refreshes"


def _expect_a_trial_at(machine, hz):
    found = visitor.reach_attract(machine)
    expect(found["grade"] == "vblank" and abs(found["refresh_hz"] - hz) < 0.6, f"It got {found}.")
    visitor.let_boot_finish(machine)
    visitor.open_intro(machine)
    visitor.pass_trial(machine)
