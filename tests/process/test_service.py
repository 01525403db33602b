"""What `--service` adds."""

import socket
from contextlib import closing

import pytest

from tests.support.process import eventually
from tests.support.rig import FAST


@pytest.fixture
def systemd(tmp_path):
    with closing(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)) as listener:
        listener.bind(str(tmp_path / "n"))
        listener.settimeout(60)
        yield listener


def test_it_says_ready_and_then_feeds_the_watchdog(launch, systemd):
    launch("", "--service", env={"NOTIFY_SOCKET": systemd.getsockname()})
    assert [systemd.recv(99).split()[0] for _ in range(3)] == [b"READY=1", *[b"WATCHDOG=1"] * 2]


def test_it_waits_for_a_display(launch, systemd):
    no_display = {"SDL_VIDEODRIVER": "x11", "DISPLAY": ""}
    k = launch("", "--service", env={"NOTIFY_SOCKET": systemd.getsockname(), **no_display})
    assert all(b"EXTEND_TIMEOUT_USEC" in systemd.recv(99) for _ in range(2))
    assert k.stderr.count("Waiting for one") == 1


def test_a_broken_settings_file_falls_back_to_the_last_good_one(launch, pty):
    first = launch(f'{FAST}[keypad.serial]\nport = "{pty.link}"', "--service")
    first.next("screen", name="attract")
    first.close()
    k = launch("[digit_span]\nrate_ms = 1", "--service")
    k.next("screen", name="attract")
    pty.send("1")
    assert k.next_screen() == "intro"
    eventually(lambda: "last good settings" in k.stderr and "line 2" in k.stderr)
