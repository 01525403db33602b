import time
from pathlib import Path

import pytest

from hardware import health


def put(root, name, text):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(text)


def test_only_a_clock_chip_that_agrees_or_network_time_vouches_for_the_clock(tmp_path):
    assert health.time_source(tmp_path) is None
    put(tmp_path, "sys/class/rtc/rtc0/since_epoch", "41\n")  # A Pi 5 with no battery.
    assert health.time_source(tmp_path) is None
    put(tmp_path, "sys/class/rtc/rtc0/since_epoch", f"{time.time():.0f}\n")
    assert health.time_source(tmp_path) == "a real-time clock"
    put(tmp_path, "run/systemd/timesync/synchronized", "")
    assert health.time_source(tmp_path) == "network time"


@pytest.mark.parametrize(
    ("bits", "sagged"), [("0x0", False), ("0x50000", True), ("0x1", True), ("0x80008", False)]
)
def test_under_voltage_now_or_earlier(tmp_path, monkeypatch, bits, sagged):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert health.under_voltage(tmp_path) is None
    put(tmp_path, "vcgencmd", f"#!/bin/sh\necho throttled={bits}\n")
    (tmp_path / "vcgencmd").chmod(0o755)
    assert health.under_voltage(tmp_path) is sagged


def test_the_deepest_mount_decides_whether_data_is_volatile(tmp_path):
    put(
        tmp_path,
        "mounts",
        "o / overlay rw\n/dev/a /my\\040data ext4 rw\nt /my\\040data/t tmpfs rw\n",
    )
    paths = "/srv/kiosk", "/my data/kiosk", "/my data/t/kiosk"
    kinds = [health.volatile_filesystem(Path(path), tmp_path / "mounts") for path in paths]
    assert kinds == ["overlay", None, "tmpfs"]
