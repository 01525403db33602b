"""The card that the checks start from: a fresh one, after the real installer and some probes."""

import time

from tests.appliance.host import BUILD, GUEST_FILES
from tests.appliance.images import Card, digest_of, fresh_card, source_files, supplies
from tests.appliance.machine import Machine

PIN = "4826"
DATA = "/var/lib/span-kiosk"
SETTINGS = f"{DATA}/settings.toml"
SUM_SETTINGS_AND_PIN = f"sha256sum {SETTINGS} {DATA}/pin.json"
INSTALLER = "/mnt/supplies/source/systemd/install.sh"
MOUNT_SUPPLIES = "mount -o ro /dev/vdc /mnt/supplies"
INSTALL_S = 3600

_INSTALLED_FROM = "kiosk", "hardware", "systemd", "pyproject.toml"
# Where each goes. With these, the service differs from a real one only in writing a trace.
_PROBES = {
    "trace.conf": "/etc/systemd/system/span-kiosk.service.d/trace.conf",
    "trace.rules": "/etc/udev/rules.d/99-trace.rules",
    "settings.toml": SETTINGS,
}


def installed_card(source, again):
    """It is kept until the product changes, or until it is asked for `again`."""
    fresh = fresh_card(source)
    product = [p for p in source_files(source) if p.relative_to(source).parts[0] in _INSTALLED_FROM]
    digest = digest_of(product + [GUEST_FILES / name for name in _PROBES])
    card = Card(BUILD / "installed")
    if card.made_from(digest) and not again:
        return card
    print("Running the installer in the guest", flush=True)
    began = time.monotonic()
    card = fresh.copy(card.folder)
    with Machine(card, disks=[supplies(source)]) as machine:
        install(machine, INSTALLER)
    card.stamp(digest)
    print(f"Installed in {time.monotonic() - began:.0f} s", flush=True)
    return card


def install(machine, installer):
    """On a fresh card. It adds the probes, and shuts the machine down."""
    said = machine.sh(f"{MOUNT_SUPPLIES}; {installer}", f"{PIN}\n", INSTALL_S)
    (machine.card.folder / "installer.txt").write_text(said)
    for name, place in _PROBES.items():
        machine.write(place, (GUEST_FILES / name).read_text())
    machine.sh(f"chown span-kiosk: {SETTINGS}")
    machine.shut_down()
