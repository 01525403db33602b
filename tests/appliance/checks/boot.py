"""The installed card boots to the attract screen, unprivileged and sandboxed."""

import re

import pygame

from tests.appliance import visitor
from tests.appliance.host import GUEST_FILES, expect
from tests.appliance.installation import SETTINGS
from tests.appliance.machine import Machine

_SOUND_CARD = ("-audiodev", "none,id=silence"), ("-device", "usb-audio,audiodev=silence")
# Run by the service's own unit, so inside its sandbox.
_MAKE_A_SOUND = """
[Service]
ExecStartPre=espeak-ng -w /tmp/seven.wav seven
ExecStartPre=/opt/span-kiosk/current/bin/python -c "import pygame; pygame.mixer.init(); \\
    assert pygame.mixer.Sound('/tmp/seven.wav').play().get_busy()"
ExecStartPre=touch /var/cache/span-kiosk/sounded
"""


def check(card):
    with Machine(card, exact_time=True, devices=_SOUND_CARD) as machine:
        calibration = visitor.reach_attract(machine)
        expect(calibration["grade"] == "vblank", f"The calibration is {calibration}.")
        visitor.let_boot_finish(machine)
        picture = machine.screenshot(card.folder / "attract.png")
        expect_the_kiosk_on_screen(picture)
        yield f"Attract screen at grade vblank, {calibration['refresh_hz']:.3f} Hz: {picture}"
        yield from _confinement(machine)
        yield from _pad_plugged_in_late(machine)
        yield from _serial_and_sound(machine)
        yield from _broken_settings(machine)
        yield from _doctor(machine)


def expect_the_kiosk_on_screen(path):
    """A console is black, and has no anti-aliased edges."""
    picture = pygame.image.load(path)
    pixels = pygame.image.tobytes(picture, "RGB")
    colours = {pixels[at : at + 3] for at in range(0, len(pixels), 3)}
    corner = picture.get_at((0, picture.height // 2))[:3]
    expect(len(colours) > 100 and any(corner), f"{path} does not look like the kiosk.")


def _confinement(machine):
    process = machine.sh(f"ps -o user:20=,nice=,tty= {machine.service('MainPID')}").split()
    expect(process == ["span-kiosk", "-10", "tty1"], f"User, nice and terminal are {process}.")
    weight = machine.sh("cat /sys/fs/cgroup/span-kiosk.service/cpu.weight")
    expect(weight == "1000", f"Beside the other services' 100, its CPU weight is {weight}.")
    expect("khugepaged" not in machine.sh("ps -e -o comm="), "The kernel still merges pages.")
    expect(machine.service("NRestarts") == "0", "The service needed a restart to come up.")
    complaints = machine.sh("systemd-analyze verify --man=no span-kiosk.service")
    expect(not complaints, complaints)
    verdict = machine.sh("systemd-analyze security span-kiosk.service | tail -n 1")
    exposure = float(re.search(r"\d+\.\d", verdict)[0])
    expect(exposure <= 4.0, verdict)
    yield f"It runs as span-kiosk on tty1 at nice -10; systemd-analyze security gives {exposure}"
    journal = machine.sh("journalctl -b -u systemd-journald --grep 'System Journal'")
    expect("max 64" in journal, f"The journal is not capped: {journal}")
    yield "The journal is kept on the card, and capped at 64 MB"


def _pad_plugged_in_late(machine):
    machine.monitor("device_del", {"id": "pad"})
    machine.sh("while test -e /dev/input/by-id/*-kbd; do sleep 0.1; done")
    machine.monitor("device_add", {"driver": "usb-kbd", "id": "another"})
    machine.sh("until test -e /dev/input/by-id/*-kbd; do sleep 0.1; done; udevadm settle; sleep 1")
    visitor.open_intro(machine)
    yield "A USB pad works after it is unplugged and plugged in again"


def _serial_and_sound(machine):
    machine.write("/run/systemd/system/span-kiosk.service.d/sound.conf", _MAKE_A_SOUND)
    machine.sh(f"""
        printf '[keypad.serial]\\nport = "/dev/ttyUSB0"\\n' >>{SETTINGS}
        systemctl daemon-reload
        systemctl restart span-kiosk
        test -e /var/cache/span-kiosk/sounded
        rm /run/systemd/system/span-kiosk.service.d/sound.conf
        systemctl daemon-reload
    """)
    yield "Inside the sandbox, espeak-ng speaks and SDL plays it on a sound card"
    visitor.reach_attract(machine)
    line = machine.plug_in_serial_bridge()
    opened = f"ls -l /proc/{machine.service('MainPID')}/fd | grep -q ttyUSB0"
    machine.sh(f"until {opened}; do sleep 0.5; done; sleep 5")
    with line:
        line.sendall(b"1")
        key = machine.trace.next("key")
    expect((key["key"], key["source"]) == ("1", "serial"), f"The serial bridge gave {key}.")
    yield "A USB serial keypad works, though its driver is loaded after the service starts"


def _broken_settings(machine):
    machine.sh(f"echo 'rate = [' >>{SETTINGS}; systemctl restart span-kiosk")
    visitor.reach_attract(machine)
    machine.sh("journalctl -b -u span-kiosk --grep 'last good settings'")
    visitor.open_intro(machine)
    machine.press("#")
    onsets = [machine.trace.next("onset", kind="item")["frame"] for _ in range(2)]
    expect(onsets[1] - onsets[0] == 24, f"Digits came at frames {onsets}, not 400 ms apart.")
    yield "With a broken settings file it logs the fault and uses the last good one"
    machine.trace.screen("recall")
    machine.sh("systemctl stop span-kiosk")
    machine.write(SETTINGS, (GUEST_FILES / "settings.toml").read_text())
    expect(machine.service("Result") == "success", "The service did not stop cleanly.")
    saves = machine.trace.of("saved")
    expect(saves and saves[-1]["final"], "Stopping the service did not save the game.")
    yield "Stopping the service saves the game in progress"


def _doctor(machine):
    said = machine.sh("span-kiosk doctor")
    expect("Peak memory" in said, f"doctor could not run the kiosk:\n{said}")
    for line in said.splitlines():
        if "Timing" in line or "Speed" in line:
            yield f"doctor: {line.removeprefix('ok').strip()}"
