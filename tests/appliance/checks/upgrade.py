"""Running the installer again, and uninstalling. Every dependency has a wheel for a Pi."""

from tests.appliance import visitor
from tests.appliance.host import expect
from tests.appliance.images import SUPPLIED_SOURCE, SUPPLIES, download_wheels
from tests.appliance.installation import (
    DATA,
    INSTALL_S,
    INSTALLER,
    MOUNT_SUPPLIES,
    SUM_SETTINGS_AND_PIN,
)
from tests.appliance.machine import Machine
from tests.appliance.records import stored_sessions

_KEPT = f"{SUM_SETTINGS_AND_PIN}; cat /boot/firmware/cmdline.txt /boot/firmware/config.txt"
_AS_FIRST_RELEASED = """
sed -i 's/ consoleblank/ video=HDMI-A-1:1920x1080@60D&/' /boot/firmware/cmdline.txt
sed -i '/video=/d' /boot/firmware/config.txt
"""
_EVERYTHING = "find /etc /opt /usr/local /boot/firmware -printf '%p %T@\\n' | sort | sha256sum"


def check(card):
    for python in ("3.11", "3.13"):
        wheels = download_wheels(SUPPLIED_SOURCE, card.folder / python, python, "aarch64")
        yield f"pip finds all {len(wheels)} wheels for aarch64 and Python {python}"
    with Machine(card, disks=[SUPPLIES]) as machine:
        visitor.reach_attract(machine)
        visitor.let_boot_finish(machine)
        visitor.open_intro(machine)
        visitor.watch(machine)
        machine.sh(MOUNT_SUPPLIES)
        yield from _upgrades(machine)
        yield from _uninstall(machine)
        machine.shut_down()
    with Machine(card) as machine:
        visitor.let_boot_finish(machine)
        machine.chord("ret")  # The kernel is no longer quiet, and scrolls the first prompt away.
        machine.sh("timeout 60 sh -c 'until grep -q login: /dev/vcs1; do sleep 1; done'")
        machine.chord("ctrl", "alt", "delete")
        expect(machine.wait_until_off() == "guest-reset", "Ctrl-Alt-Del did not restart it.")
        yield "After that there is a login on tty1, and Ctrl-Alt-Del restarts the machine"


def _upgrades(machine):
    before = machine.sh(_EVERYTHING)
    machine.sh(f"{INSTALLER} --dry-run; {INSTALLER} --dry-run --uninstall")
    expect(machine.sh(_EVERYTHING) == before, "A dry run changed a file.")
    yield "A dry run changes nothing"

    kept, process = machine.sh(_KEPT), machine.service("MainPID")
    version = machine.sh("readlink /opt/span-kiosk/current")
    code, said = machine.finish(machine.start(f"PIP_FIND_LINKS=/srv {INSTALLER}"), INSTALL_S)
    expect(code == 1 and "Installing the program failed" in said, f"With no wheels: {said}")
    expect(machine.sh("readlink /opt/span-kiosk/current") == version, "It switched versions.")
    expect(machine.service("MainPID") == process, "A failed upgrade stopped the kiosk.")
    yield "An upgrade that cannot get its wheels says so, and leaves the kiosk running"

    machine.sh(_AS_FIRST_RELEASED)
    machine.sh(INSTALLER, seconds=INSTALL_S)
    visitor.reach_attract(machine)
    expect(machine.sh("readlink /opt/span-kiosk/current") != version, "It is the old version.")
    expect(machine.sh(_KEPT) == kept, "Settings, PIN or boot files changed.")
    expect(len(stored_sessions(machine)) == 1, "The game in progress was not kept.")
    yield "An upgrade restarts the kiosk, and keeps the records, settings, PIN and boot files"
    yield "It takes out the video mode that the first release forced"


def _uninstall(machine):
    kept = machine.sh(SUM_SETTINGS_AND_PIN)
    machine.sh(f"{INSTALLER} --uninstall; test -s {DATA}/kiosk.sqlite3")
    expect(
        machine.sh(SUM_SETTINGS_AND_PIN) == kept, "Uninstalling changed the settings or the PIN."
    )
    left = machine.sh("find /etc /opt /usr/local -name '*span-kiosk*' ! -name '*.service.d'")
    expect(not left, f"Uninstalling left {left}.")
    machine.sh("cd /boot/firmware; for f in cmdline.txt config.txt; do cmp $f $f.before-*; done")
    yield "Uninstalling keeps the data, and leaves the boot files as they first were"
