"""On QEMU's model of a Pi 4, the card boots from its SD slot and the service starts."""

import subprocess

from tests.appliance.channels import eventually
from tests.appliance.host import expect, run

NEW_CARD = True
_OPTIONS = "console=ttyAMA0 systemd.journald.forward_to_console=1 mitigations=off"
_WIFI = "/soc/mmc@7e300000"
_NOT_MODELLED = (
    "/gpu", "/scb-bus@fc000000/gpu@7ec00000", "/soc/hvs@7e400000", "/soc/clock@7ef00000",
    "/soc/hdmi@7ef00700", "/soc/hdmi@7ef05700", "/soc/i2c@7ef04500", "/soc/i2c@7ef09500",
    "/soc/interrupt-controller@7ef00100", "/soc/watchdog@7e100000",
)  # fmt: skip


def check(card):
    console = card.folder / "console.txt"
    console.touch()
    command = [
        *("nice", "qemu-system-aarch64", "-machine", "raspi4b", "-nodefaults", "-no-reboot"),
        *("-nic", "none", "-display", "none", "-serial", f"file:{console}"),
        *("-kernel", card.fetch("vmlinuz"), "-initrd", card.fetch("initrd.img")),
        *("-dtb", _fit_for_qemu(card.fetch("bcm2711-rpi-4-b.dtb"))),
        *("-append", f"{card.read('cmdline.txt').strip()} {_OPTIONS}"),
        *("-drive", f"if=sd,format=raw,file={card.disk}"),
    ]

    def has_said(words):
        expect(qemu.poll() is None, "QEMU ended. It must be version 9 or later.")
        return words in console.read_text(errors="replace")

    with (
        (card.folder / "qemu.txt").open("w") as log,
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=log) as qemu,
    ):
        try:
            eventually(lambda: has_said("There is no display to run on"), "the service", 1200, 1)
        finally:
            qemu.kill()
    size_mb = card.extent("data")[1] >> 20
    expect(size_mb > 5500, f"The data partition has {size_mb} MB.")
    yield "The data partition has grown. The kiosk runs, and waits for a display, which QEMU lacks"


def _fit_for_qemu(tree):
    for node in _NOT_MODELLED:
        run("fdtput", "-t", "s", tree, node, "status", "disabled")
    # It has the card where a real board has its Wi-Fi, and its console where Bluetooth is.
    run("fdtput", "-r", tree, "/soc/serial@7e201000/bluetooth", f"{_WIFI}/wifi@1")
    run("fdtput", "-d", tree, _WIFI, "mmc-pwrseq")
    run("fdtput", "-t", "s", tree, "/aliases", "serial0", "/soc/serial@7e201000")
    return tree
