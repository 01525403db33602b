"""SIGKILL at random moments, half of them aimed at the few milliseconds of a commit."""

import random
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from tests.support.process import KioskProcess, Pty
from tests.support.rig import FAST

KIOSKS = 10
QUIET = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def play_until_killed(kiosk, pty, dice):
    aimed, deadline, answered = dice.random() < 0.5, time.monotonic() + dice.uniform(0, 5), 0
    while aimed or time.monotonic() < deadline:
        assert kiosk.process.poll() is None, kiosk.stderr
        screens = kiosk.of("screen")
        if len(screens) > answered and (name := screens[-1]["name"]) != "present":
            answered = len(screens)
            pty.send("1#" if name == "recall" else "#")
            if aimed and name == "recall" and dice.random() < 0.6:
                time.sleep(dice.uniform(0.005, 0.03))
                break
        time.sleep(0.02)
    kiosk.close()


def one_kiosk(seed, kills):
    dice, reported = random.Random(seed), {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pty = Pty(folder / "keypad")
        settings = (
            f'{FAST}start_length = 2\nmisses_allowed = 1\n[keypad.serial]\nport = "{pty.link}"'
        )
        for _ in range(kills):
            with closing(
                KioskProcess(folder, settings, "--task", "digit-span", env=QUIET)
            ) as kiosk:
                play_until_killed(kiosk, pty, dice)
            reported |= {line["session_id"]: line for line in kiosk.of("saved")}
            assert "damaged" not in kiosk.stderr, kiosk.stderr
            if reported:  # Read-only, so that the next start meets the WAL as the kill left it.
                with closing(
                    sqlite3.connect(f"file:{kiosk.data}/kiosk.sqlite3?mode=ro", uri=True)
                ) as db:
                    assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
                    rows = {
                        row[0]: row[1:]
                        for row in db.execute("SELECT session_id, counted, ending FROM sessions")
                    }
                for session, line in reported.items():
                    counted, ending = rows[session]
                    assert counted >= line["counted"]
                    assert not line["final"] or ending != "interrupted"
        pty.unplug()
    return len(reported)


def main(count=500):
    with ThreadPoolExecutor(KIOSKS) as pool:
        sessions = sum(pool.map(one_kiosk, range(KIOSKS), [count // KIOSKS] * KIOSKS))
    assert sessions
    print(
        f"kills: {count}, the database sound after each, all {sessions} sessions reported "
        "saved are there"
    )
