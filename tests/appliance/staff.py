"""Working the staff menu, by the trace."""

from tests.appliance.host import expect
from tests.appliance.installation import PIN


def choose(machine, keys, *screens):
    """Press keys, wait out any work, and expect one of `screens` (or any, if none is named)."""
    machine.press(keys)
    while (name := machine.trace.next("screen")["name"]) == "working":
        pass
    if screens and name not in screens:
        expect(False, f"{keys} led to {name}, not {' or '.join(screens)}. {last_logged(machine)}")
    return name


def knock(machine, pin=PIN):
    """From the attract screen to the staff menu."""
    for key in "*7*7*":
        machine.press(key)
        machine.trace.next("key")
        machine.sh("sleep 0.5")
    machine.press("7")
    machine.trace.next("screen", name="pin")
    choose(machine, f"{pin}#", "staff_menu")


def last_logged(machine):
    return machine.sh("journalctl --sync; journalctl -b -u span-kiosk -n 1 -o cat")
