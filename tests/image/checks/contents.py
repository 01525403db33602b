"""What the shipped files hold, and what they must not."""

import csv
import re
import shutil

from tests.appliance.host import CHECKOUT, expect, run

NEW_CARD = True
_SHARED = {
    "span-kiosk.service": "etc/systemd/system/span-kiosk.service",
    "udev.rules": "etc/udev/rules.d/71-span-kiosk.rules",
    "polkit.rules": "etc/polkit-1/rules.d/60-span-kiosk.rules",
    "udisks.conf": "etc/systemd/system/udisks2.service.d/60-span-kiosk.conf",
}
_PI_4, _PI_5 = ("i2c1", "i2c1_gpio2"), ("rp1_i2c1", "header_i2c")  # The bus, and its pins.
_HEADER_BUSES = {
    "bcm2711-rpi-4-b": _PI_4,
    "bcm2711-rpi-400": _PI_4,
    "bcm2712-rpi-5-b": _PI_5,
    "bcm2712-d-rpi-5-b": _PI_5,
    "bcm2712d0-rpi-5-b": _PI_5,
}


def check(card):
    root = card.unpack_root(card.folder / "root")
    yield from _no_secrets(root)
    for name, place in _SHARED.items():
        same = (root / place).read_text() == (CHECKOUT / "systemd" / name).read_text()
        expect(same, f"The card's {name} is not the installer's.")
    with card.shipped_with(".packages.csv").open() as file:
        listed = {row["package"]: row for row in csv.DictReader(file)}
    wanted = re.findall(r"^[a-z]\S*", (CHECKOUT / "systemd/packages.txt").read_text(), re.MULTILINE)
    expect(set(wanted) <= set(listed), f"The list lacks {set(wanted) - set(listed)}.")
    lost = [n for n, row in listed.items() if not (root / row["text_on_the_card"][1:]).exists()]
    expect(not lost, f"There is no licence text for {lost}.")
    yield f"It has the installer's unit, rules and packages; {len(listed)} are listed with licences"
    shutil.rmtree(root)
    yield from _kernel_and_firmware(card, listed)
    yield from _device_trees(card)


def _no_secrets(root):
    passwords = {line.split(":")[1] for line in (root / "etc/shadow").read_text().splitlines()}
    expect(passwords <= {"*", "!", "!*"}, f"There is a password: {passwords}.")
    expect(not (root / "etc/machine-id").read_text(), "It has a machine's identity.")
    files = (path for top in ("etc", "root", "var") for path in (root / top).rglob("*"))
    telling = re.compile(rb"-BEGIN [A-Z ]*PRIVATE KEY|^deb http|" + bytes(CHECKOUT), re.MULTILINE)
    found = [
        p for p in files if not p.is_symlink() and p.is_file() and telling.search(p.read_bytes())
    ]
    expect(not found, f"These tell of a key or of the builder: {found}.")
    yield "It has no password, private key or machine identity"


def _kernel_and_firmware(card, listed):
    options = card.read("cmdline.txt").split()
    expect("cma=256M@0-1G" in options, f"A Pi 5 would stay black with {options}.")
    firmware = listed["raspi-firmware"]["version"]
    expect(firmware >= "1.2026", f"The firmware is {firmware}.")
    (kernel,) = (name for name in listed if name.startswith("linux-image-"))
    yield f"It has {kernel}, with graphics memory in the first GB, and firmware {firmware}"


def _device_trees(card):
    def read(node, name):
        return run("fdtget", tree, node, name).strip()

    for board, names in _HEADER_BUSES.items():
        tree = card.fetch(f"{board}.dtb")
        bus, pins = (read("/__symbols__", name) for name in names)
        found = read(bus, "status"), read(f"{bus}/rtc@68", "compatible"), read(bus, "pinctrl-0")
        expect(found == ("okay", "maxim,ds3231", read(pins, "phandle")), f"{board} has {found}.")
    card.mtools("mcopy", "::overlays/bcm2712d0.dtbo", card.folder)
    made, plain = card.folder / "made.dtb", card.fetch("bcm2712-rpi-5-b.dtb")
    run("fdtoverlay", "-i", plain, "-o", made, card.folder / "bcm2712d0.dtbo")
    trees = (run("dtc", "-qs", tree) for tree in (made, card.fetch("bcm2712d0-rpi-5-b.dtb")))
    ours, debians = (re.sub(r"\s*gpio-line-names.*", "", tree) for tree in trees)  # Only labels.
    expect(ours == debians, "The overlay does not give Debian's tree for a newer Pi 5.")
    yield "The trees for a Pi 4, 400 and 5 have a DS3231, and the overlay gives a newer Pi 5's tree"
