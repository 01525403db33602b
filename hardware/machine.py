"""Tells one computer from another, even when they boot from copies of one card."""

import hashlib
from contextlib import suppress
from pathlib import Path


def fingerprint(root: Path = Path("/")) -> str | None:
    """A hash of the board's serial number or, on a PC, of its built-in network address.

    /etc/machine-id is no use, since it is copied with the card. None means nothing was found.
    """
    with suppress(OSError):
        return _digest((root / "sys/firmware/devicetree/base/serial-number").read_bytes())
    addresses = []
    for interface in (root / "sys/class/net").glob("*"):
        with suppress(OSError):
            device = (interface / "device").resolve(strict=True)
            permanent = (interface / "addr_assign_type").read_text().strip() == "0"
            if permanent and not any(part.startswith("usb") for part in device.parts):
                addresses.append((interface / "address").read_bytes())
    return _digest(min(addresses)) if addresses else None


def _digest(identifier: bytes) -> str:
    return hashlib.sha256(identifier.strip(b"\0\n")).hexdigest()[:16]


def boot_id() -> str:
    """Changes each time the machine is switched on. Empty where the system has no such thing."""
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return ""
