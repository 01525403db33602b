"""200 trials with keys mashed, sticks arriving, and a snapshot cut short by each game."""

import random
import re
from collections import Counter

from tests.appliance import visitor
from tests.appliance.host import expect
from tests.appliance.installation import SETTINGS
from tests.appliance.machine import Machine
from tests.appliance.sticks import Stick
from tests.support.summaries import filled, history

_TRIALS = 200
_RULES = "rate_ms = 400\nstart_length = 2\nmisses_allowed = 3"
_DATABASE = "/var/lib/span-kiosk/kiosk.sqlite3"
_UNTIL_A_JOB = "until pgrep -f [s]pawn_main; do sleep 0.2; done"
_KEYS = "01234678"  # A run of fives would ask for speech.


def check(card):
    dice, stick = random.Random(1), Stick(card.folder, "late", "fat32")
    games = filled(card.folder / "games", history(60_000))  # No snapshot gets to its end.
    with Machine(card, exact_time=True, disks=[games]) as machine:
        _start_with_games(machine)
        trials, jobs = [], 0
        while len(trials) < _TRIALS:
            machine.sh(f"timeout 60 sh -c '{_UNTIL_A_JOB}'; sleep {jobs % 4}")
            jobs += 1
            visitor.open_intro(machine)
            trials += _game(machine, dice, stick)
        voids = Counter(line["reason"] for lines in trials for line in lines if "reason" in line)
        keys = [sum(line["event"] == "key" for line in lines) for lines in trials]
        log = machine.sh("dmesg | grep 'Attached SCSI removable disk'")
        arrivals = [1000 * float(stamp) for stamp in re.findall(r"\[ *([\d.]+)]", log)]
    met = sum(lines[0]["t_ms"] < at < lines[-1]["t_ms"] for lines in trials for at in arrivals)
    expect(min(keys) >= 5 and met, f"Too little happened: {met} sticks, and these keys: {keys}.")
    yield (
        f"{voids.total()} of {len(trials)} trials were voided. During them came {sum(keys)} keys "
        f"and {met} sticks, and {jobs} games began while a snapshot was being taken or checked"
    )
    expect(not voids, f"The voids were {dict(voids)}.")


def _start_with_games(machine):
    visitor.reach_attract(machine)
    visitor.let_boot_finish(machine)
    machine.sh(f"systemctl stop span-kiosk; rm -f {_DATABASE}-*; cat /dev/vdc >{_DATABASE}")
    machine.write(SETTINGS, machine.sh(f"cat {SETTINGS}").replace("rate_ms = 400", _RULES))
    machine.sh("sync; systemctl start span-kiosk")
    calibration = visitor.reach_attract(machine)
    expect(calibration["grade"] == "vblank", f"The calibration is {calibration}.")


def _game(machine, dice, stick):
    """From the intro back to the attract screen. Gives the lines of each presentation."""
    trials = []
    while True:
        machine.press("#")
        if (screen := machine.trace.screen("present", "result")) == "result":
            break
        if not trials:
            stick.begin_plugging(machine)
        machine.press("".join(dice.choices(_KEYS, k=24)))
        trials.append(machine.trace.until("screen"))
        if (screen := trials[-1][-1]["name"]) == "recall":
            machine.press("1#")
            machine.trace.screen("feedback")
        elif screen == "result":
            break
    stick.pull_from(machine)
    visitor.back_to_attract(machine)
    return trials
