"""A display that comes late, one that is switched off and on, and a card that vanishes."""

from tests.appliance import visitor
from tests.appliance.checks.boot import expect_the_kiosk_on_screen
from tests.appliance.host import expect
from tests.appliance.machine import Machine

_DRIVER = "/sys/bus/pci/drivers/bochs-drm"
_WAITING = "until systemctl status span-kiosk | grep -q 'Status: .Waiting'; do sleep 1; done"


def check(card):
    with Machine(card, exact_time=True, options="modprobe.blacklist=bochs") as machine:
        # Frozen meanwhile, so that it cannot catch the screen before that is switched off.
        machine.sh(f"""
            {_WAITING}
            systemctl kill --signal STOP span-kiosk
            modprobe bochs
            echo off >/sys/class/drm/card0-Virtual-1/status
            systemctl kill --signal CONT span-kiosk
        """)
        machine.sh("sleep 150")  # Longer than TimeoutStartSec.
        expect(machine.service("NRestarts") == "0", "The service gave up waiting.")
        expect(not machine.trace.of("screen"), "The kiosk started with no screen.")
        _switch(machine, "on")
        visitor.reach_attract(machine)
        _expect_a_working_kiosk(machine, "late")
        yield "It waits for the display's driver, and 150 s more for a screen, then plays a trial"

        _switch(machine, "off")
        _switch(machine, "on")
        expect_the_kiosk_on_screen(machine.screenshot(machine.logs / "off-and-on.png"))
        visitor.pass_trial(machine)
        expect(machine.service("NRestarts") == "0", "The service had to restart.")
        yield "The game goes on after the screen is switched off and on"

        device = machine.sh(f"basename {_DRIVER}/0000:*")
        machine.sh(f"echo {device} >{_DRIVER}/unbind; {_WAITING}; echo {device} >{_DRIVER}/bind")
        expect(machine.trace.of("saved")[-1]["final"], "The game in progress was not saved.")
        visitor.reach_attract(machine)
        _expect_a_working_kiosk(machine, "rebound")
        yield "When the graphics device goes and comes back, it saves the game and starts afresh"


def _switch(machine, state):
    """Force the connector's state, and announce it as a driver does."""
    machine.sh(f"""
        cd /sys/class/drm/card*-Virtual-1
        echo {state} >status
        udevadm trigger --action change --subsystem-match drm
        sleep 5
    """)


def _expect_a_working_kiosk(machine, name):
    calibration = machine.trace.of("calibration")[-1]
    expect(calibration["grade"] == "vblank", f"The calibration is {calibration}.")
    expect_the_kiosk_on_screen(machine.screenshot(machine.logs / f"{name}.png"))
    visitor.open_intro(machine)
    visitor.pass_trial(machine)
