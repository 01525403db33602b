"""It comes back from a hang or a crash, and no key leads out of it. The maintenance file does."""

from tests.appliance import visitor
from tests.appliance.host import expect
from tests.appliance.machine import Machine

_SWITCHES = ("ctrl", "alt", "f2"), ("alt", "f3"), ("alt", "right"), ("alt", "left")
_WAYS_OUT = (
    *[("ctrl", "alt", "delete")] * 10,
    *_SWITCHES[:3],
    ("alt", "print", "b"),
    ("power",),
    *(("ctrl", key) for key in ("c", "z", "backslash", "q")),
    ("alt", "f4"),
    ("esc",),
)
_ACTIVE_CONSOLE = "cat /sys/class/tty/tty0/active"


def check(card):
    with Machine(card) as machine:
        visitor.reach_attract(machine)
        visitor.let_boot_finish(machine)
        yield from _keys(machine)
        yield from _hang(machine)
        yield from _crashes(machine)
        machine.shut_down()
    card.write("span-kiosk-maintenance.txt", "")
    with Machine(card) as machine:
        yield from _maintenance(machine)


def _press_every_way_out(machine):
    for chord in _WAYS_OUT:
        machine.chord(*chord)
    state = machine.sh(f"sleep 10; {_ACTIVE_CONSOLE}; systemctl is-system-running").split()
    expect(state == ["tty1", "running"], f"The console and the system are now {state}.")
    logins = machine.sh("ps -o tty= -C agetty,login | grep 'tty[0-9]' || true")
    expect(not logins, f"There is a login on {logins}.")


def _keys(machine):
    process = machine.service("MainPID")
    _press_every_way_out(machine)
    expect(machine.service("MainPID") == process, "A key ended the kiosk.")
    machine.trace.skip()
    machine.press("9")
    machine.trace.next("key", key="9")
    yield "Ten Ctrl-Alt-Del, console switches, SysRq, the power key and Ctrl-C do nothing"
    machine.sh("systemctl stop span-kiosk")
    _press_every_way_out(machine)
    machine.sh("journalctl -b _PID=1 --grep 'ctrl-alt-del|Ctrl-Alt-Del'")
    yield "Nor do they between two runs of the kiosk, when they do reach the kernel and systemd"
    machine.trace.skip()
    machine.sh("systemctl start span-kiosk")
    visitor.reach_attract(machine)


def _hang(machine):
    process = machine.service("MainPID")
    machine.sh("sleep 30")
    expect(machine.service("MainPID") == process, "The watchdog ended a healthy kiosk.")
    machine.sh(f"kill -STOP {process}")
    calibration = visitor.reach_attract(machine)
    expect(calibration["grade"] == "vblank", f"After the restart: {calibration}.")
    machine.sh("journalctl -b -u span-kiosk --grep 'Watchdog timeout'")
    visitor.open_intro(machine)
    yield "A frozen process is restarted by the watchdog, and takes keys again"


def _crashes(machine):
    before = int(machine.service("NRestarts"))
    machine.sh("""
        for crash in $(seq 12); do
            until systemctl kill --signal KILL --kill-whom main span-kiosk; do sleep 0.2; done
            sleep 1
        done
    """)
    visitor.reach_attract(machine)
    restarts = int(machine.service("NRestarts")) - before
    expect(restarts >= 10, f"It was restarted only {restarts} times.")
    yield f"It is back after {restarts} kills in a row"


def _maintenance(machine):
    visitor.let_boot_finish(machine)
    expect(machine.service("ActiveState") == "inactive", "The kiosk runs during maintenance.")
    machine.sh("timeout 60 sh -c 'until grep -q login: /dev/vcs1; do sleep 1; done'")
    machine.chord(*_SWITCHES[0])
    console = machine.sh(f"sleep 3; {_ACTIVE_CONSOLE}")
    expect(console == "tty2", f"Ctrl-Alt-F2 left the console on {console}.")
    yield "With the maintenance file there is a login instead, and the same keys switch consoles"
    machine.sh("rm /boot/firmware/span-kiosk-maintenance.txt; systemctl start span-kiosk")
    visitor.reach_attract(machine)
    visitor.open_intro(machine)
    _press_every_way_out(machine)
    yield "Removing the file and starting the service locks it again"
