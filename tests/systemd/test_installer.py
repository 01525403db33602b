"""What can be checked without a machine to install on. tests/appliance runs it for real."""

import re
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
FOLDER = CHECKOUT / "systemd"
CHANGERS = "apt-get chown groupadd install ln mv python3 rm systemctl useradd usermod"


@pytest.fixture
def dry_run(tmp_path):
    """Runs the installer with each command that could change this machine replaced by a witness."""
    calls = tmp_path / "calls"
    calls.touch()
    for name in CHANGERS.split():
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >>"{calls}"\n')
        (tmp_path / name).chmod(0o755)

    def run(*words):
        done = subprocess.run(
            [FOLDER / "install.sh", "--dry-run", *words],
            env={"PATH": f"{tmp_path}:/usr/bin:/bin"},
            capture_output=True,
            text=True,
            stdin=subprocess.DEVNULL,
        )
        assert set(calls.read_text().splitlines()) <= {"systemctl get-default"}
        return done

    return run


def test_every_script_passes_shellcheck():
    scripts = [*FOLDER.glob("*.sh"), *CHECKOUT.glob("tests/appliance/guest/*.sh")]
    done = subprocess.run(["shellcheck", "-x", *scripts], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_a_dry_run_names_every_file_and_an_uninstall_removes_each_but_no_data(dry_run):
    done = dry_run("--video=HDMI-A-2:1280x720@60D", "--rtc", "ds3231")
    assert (done.returncode, done.stderr) == (0, "")
    places = dict(re.findall(r"install -D -m \d+ .*/systemd/(\S+) (/\S+)", done.stdout))
    own = {"install.sh", "boot-files.sh", "common.sh", "packages.txt", "image", "__pycache__"}
    assert set(places) == {path.name for path in FOLDER.iterdir()} - own
    undone = dry_run("--uninstall")
    assert (undone.returncode, undone.stderr) == (0, "")
    assert set(re.findall(r"rm -f (\S+)", undone.stdout)) == set(places.values())
    assert not re.search(r"/var/lib/span-kiosk\b(?!-)", undone.stdout)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--purge"], "no option '--purge'"),
        (["--video"], "--video takes a mode"),
        (["--video", "1080p"], "not '1080p'"),
        (["--video", "HDMI-A-1:1920x1080 init=/bin/sh"], "--video takes a mode"),
        (["--rtc", "--uninstall"], "--rtc takes a chip"),
    ],
)
def test_a_bad_option_is_named_before_anything_is_done(dry_run, words, complaint):
    done = dry_run(*words)
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr
