"""The real program on a small file system that fills up and is freed again."""

import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from tests.soak.kills import QUIET
from tests.support.process import KioskProcess, Pty, eventually
from tests.support.rig import FAST


def game(kiosk, pty):
    pty.send(kiosk.watch(pty.send)[:1] + "#")
    kiosk.next("screen", name="feedback")
    pty.send("#")
    kiosk.next("screen", name="result")


def fill(path):
    with suppress(OSError), path.open("ab", buffering=0) as file:
        while file.write(b"x" * 4096):
            pass


def soak(folder):
    (folder / "data").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "card", folder / "data"], check=True)
    ballast, pty = folder / "data" / "ballast", Pty(folder / "keypad")
    settings = f'{FAST}misses_allowed = 0\n[keypad.serial]\nport = "{pty.link}"'
    played = 0
    for full_at_start in (False, True):
        if full_at_start:
            fill(ballast)
        with closing(
            KioskProcess(folder, settings, "--task", "digit-span", "--service", env=QUIET)
        ) as kiosk:
            kiosk.next("screen", name="intro")
            game(kiosk, pty)
            eventually(lambda: full_at_start or kiosk.of("saved"))  # noqa: B023
            fill(ballast)
            game(kiosk, pty)
            eventually(lambda: "cannot be saved" in kiosk.stderr)
            assert len({line["session_id"] for line in kiosk.of("saved")}) == (not full_at_start)
            ballast.unlink()
            game(kiosk, pty)
            played += 3
            kiosk.process.terminate()
            assert (kiosk.process.wait(), "Traceback" in kiosk.stderr) == (0, False)
            assert [row["ending"] for row in kiosk.export()] == ["misses"] * played
    print(
        f"disk: filled while running and before a start; all {played} games were saved "
        "once it was freed"
    )


def main():
    """In a mount namespace of its own, so that it needs no root and leaves nothing mounted."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["unshare", "--map-root-user", "--mount", sys.executable, "-m", __name__, folder],
            check=True,
        )


if __name__ == "__main__":
    soak(Path(sys.argv[1]))
