"""Light a screen that is switched off as the kiosk starts. Needs root.

Such a screen says nothing of itself, and many TVs wake only to a signal. So the last screen's own
description, its EDID, is kept. If no screen answers, it stands in until the kiosk has lit that
port. After that the kernel tells the truth again, and the kiosk can notice any other screen.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path

_KEPT = "var/lib/span-kiosk-screen"
_IN_FIRMWARE = "span-kiosk-screen"
_OVERRIDE = "sys/module/drm/parameters/edid_firmware"
_DRIVER_PATIENCE_S = 20


def stand_in(root: Path) -> None:
    """Before the kiosk starts. It forces nothing unless a screen has been seen before."""
    _withdraw(root)  # In case the last start failed.
    for kept in (root / _KEPT).glob("*.edid"):
        ports = _wait_for(root, kept.stem)
        if ports and not _screens(root) and not (root / _OVERRIDE).read_text().strip():
            with suppress(FileExistsError):
                (root / "lib/firmware").mkdir(exist_ok=True)
                (root / "lib/firmware" / _IN_FIRMWARE).symlink_to(root / _KEPT)
            (root / _OVERRIDE).write_text(f"{kept.stem}:{_IN_FIRMWARE}/{kept.name}")
            (ports[0] / "status").write_text("on")
            print(f"No screen answers, so {kept.stem} is lit as it was for the last one.")


def remember(root: Path) -> None:
    """Once the kiosk has started."""
    _withdraw(root)
    for screen in _screens(root)[:1]:
        edid, folder = (screen / "edid").read_bytes(), root / _KEPT
        kept = folder / f"{screen.name.partition('-')[2]}.edid"
        folder.mkdir(exist_ok=True)
        for other in {*folder.iterdir()} - {kept}:
            other.unlink()
        if edid and not (kept.exists() and kept.read_bytes() == edid):
            kept.write_bytes(edid)  # If a power cut spoils it, its checksum tells the kernel.


def _withdraw(root: Path) -> None:
    override = root / _OVERRIDE
    port, _colon, file = (override.read_text() if override.exists() else "").partition(":")
    if file.startswith(_IN_FIRMWARE):
        override.write_bytes(b"\0")  # A newline would be taken for a file's name.
        for forced in _ports(root, port):
            (forced / "status").write_text("detect")


def _wait_for(root: Path, port: str) -> list[Path]:
    """The display's driver may still be loading."""
    deadline = time.monotonic() + _DRIVER_PATIENCE_S
    while not (_ports(root, port) or _screens(root)) and time.monotonic() < deadline:
        time.sleep(0.25)
    return _ports(root, port)


def _ports(root: Path, name: str = "*") -> list[Path]:
    return sorted((root / "sys/class/drm").glob(f"card?-{name}"))


def _screens(root: Path) -> list[Path]:
    return [port for port in _ports(root) if (port / "status").read_text().strip() == "connected"]


if __name__ == "__main__":
    action = {("stand-in",): stand_in, ("remember",): remember}.get(tuple(sys.argv[1:]))
    if action is None:
        sys.exit("Usage: screen.py stand-in|remember")
    action(Path("/"))
