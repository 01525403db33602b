"""Screens that take each other's place, and one that is off in the morning."""

import base64
import re

from tests.appliance import visitor
from tests.appliance.checks.boot import expect_the_kiosk_on_screen
from tests.appliance.host import expect
from tests.appliance.machine import Machine
from tests.support import edids

# The size, the refresh rate and the pixel clock in kHz. A mode that the kernel works out for
# itself has another clock.
_SCREENS = {
    "a 4K TV that prefers 30 Hz": (edids.TV_4K, ("1920x1080", "60", "148500")),
    "a 1080p TV that prefers 50 Hz": (edids.TV_1080P, ("1920x1080", "60", "148500")),
    "an 800x480 panel of 65 Hz": (edids.PANEL_65_HZ, ("800x480", "65", "31670")),
}


def check(card):
    expect("video=" not in card.read("cmdline.txt"), "The installer forced a mode.")
    with Machine(card, exact_time=True) as machine:
        visitor.reach_attract(machine)
        for name, (edid, wanted) in _SCREENS.items():
            _replace_screen(machine, edid)
            visitor.reach_attract(machine)
            expect((mode := _mode(machine)) == wanted, f"On {name}, the mode is {mode}.")
            expect_the_kiosk_on_screen(machine.screenshot(machine.logs / f"{wanted[0]}.png"))
            yield f"It notices {name}, and starts afresh in its own {mode[0]} at {mode[1]} Hz"
        machine.sh("systemctl start span-kiosk-screen")  # Wait until it is remembered.
        machine.shut_down()
    with Machine(card, exact_time=True, options="video=Virtual-1:d") as machine:
        blind = visitor.reach_attract(machine)
        expect(blind["grade"] == "vblank" and round(blind["refresh_hz"]) == 65, f"It got {blind}.")
        yield "With no screen answering at boot, it lights that port in the last screen's mode"
        seeing = visitor.reach_attract(machine)
        expect(_mode(machine)[:2] == ("640x480", "60"), f"Then it got {seeing}.")
        visitor.open_intro(machine)
        visitor.pass_trial(machine)
        yield "When another screen then answers, it takes that one's mode, and plays a trial"


def _replace_screen(machine, edid):
    machine.sh(
        """
        base64 -d >/run/edid
        cat /run/edid >/sys/kernel/debug/dri/0/Virtual-1/edid_override
        echo detect >/sys/class/drm/card0-Virtual-1/status
        """,
        base64.b64encode(edid).decode(),
    )


def _mode(machine):
    state = machine.sh("cat /sys/kernel/debug/dri/0/state")
    return re.search(r'mode: "(\w+)": (\d+) (\d+)', state).groups()
