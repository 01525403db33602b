"""A matrix keypad through gpiozero, libgpiod and a gpio-sim device, inside the sandbox."""

from functools import partial

from tests.appliance import visitor
from tests.appliance.host import GUEST_FILES, expect
from tests.appliance.installation import SETTINGS
from tests.appliance.machine import Machine

# gpiozero wants to know which Pi this is. The idle policy lets the kernel's report of each change
# of a row reach the model of the wires before the scanner reads the columns.
_AS_A_PI_5 = """
[Service]
BindReadOnlyPaths=/etc/pi-cpuinfo:/proc/cpuinfo
CPUSchedulingPolicy=idle
"""


def check(card):
    with Machine(card, exact_time=True, options="cgroup_disable=cpu") as machine:
        visitor.reach_attract(machine)
        without = _share_of_a_core(machine)
        machine.write("/root/matrix.py", (GUEST_FILES / "matrix.py").read_text())
        machine.write("/etc/systemd/system/span-kiosk.service.d/pi.conf", _AS_A_PI_5)
        machine.sh(f"""
            (cat /proc/cpuinfo; echo 'Revision : c04170') >/etc/pi-cpuinfo
            echo '[keypad.matrix]' >>{SETTINGS}
            modprobe gpio-sim
            systemd-run python3 /root/matrix.py
            until test -p /run/keypad; do sleep 0.1; done
            udevadm settle
            systemctl daemon-reload
            systemctl restart span-kiosk
        """)
        visitor.reach_attract(machine)
        held = machine.sh(f"sleep 3; readlink /proc/{machine.service('MainPID')}/fd/* || true")
        expect(held.count("gpio-line") == 7, f"The kiosk does not hold seven pins:\n{held}")
        resting = _share_of_a_core(machine)
        expect(resting - without < 0.5, f"At rest: {resting:.2f}%, against {without:.2f}%.")
        yield f"At rest it takes {resting:.2f}% of a core, against {without:.2f}% with no matrix"
        press = partial(_press, machine)
        visitor.open_intro(machine, press)
        visitor.pass_trial(machine, press)
        yield "A trial is played on the matrix, which is not on chip 0, with no void"
        shown = visitor.digits_in(visitor.watch(machine, press))
        press("".join(f"{digit}*" for digit in "1234567890") + f"{shown}#")
        lines = machine.trace.until("trial")
        got = [(line["key"], line["source"]) for line in lines if line["event"] == "key"]
        sent = [*(key for digit in "1234567890" for key in (digit, "back")), *shown, "enter"]
        expect(got == [(key, "gpio") for key in sent], f"Pressed {sent}, and got {got}.")
        yield f"All twelve keys arrive as themselves: {len(sent)} presses, none lost or doubled"
        machine.trace.screen("feedback")
        visitor.watch(machine, press)
        press("".join(f"!{digit}!*" for digit in "1234567890") + "!1!#")
        got = [line["key"] for line in machine.trace.until("trial") if line["event"] == "key"]
        sent = [*(key for digit in "1234567890" for key in (digit, "back")), "1", "enter"]
        expect(got == sent, f"Tapped {sent}, and got {got}.")
        yield f"Each of {len(sent)} taps of 40 ms wakes a resting keypad, and arrives"


def _share_of_a_core(machine):
    """In percent, over a minute, once the start's chores are done."""
    spent = f"cat /proc/{machine.service('MainPID')}/task/*/schedstat | cut -d' ' -f1 | paste -sd+"
    before, after = machine.sh(f"sleep 30; {spent}; sleep 60; {spent}").split()
    return (sum(map(int, after.split("+"))) - sum(map(int, before.split("+")))) / 60e7


def _press(machine, keys):
    machine.start(f"printf '{keys}' >/run/keypad")
