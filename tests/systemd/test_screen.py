"""Keeping a screen's EDID for a morning when it is off, in a folder that stands in for the root."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.edids import PANEL_65_HZ, TV_4K
from tests.support.graphics import Kernel, Output

screen = SimpleNamespace(**runpy.run_path(Path(__file__).parents[2] / "systemd/screen.py"))
OVERRIDE = "sys/module/drm/parameters/edid_firmware"


@pytest.fixture
def start(tmp_path):
    """A start of the kiosk, given the EDID on each HDMI port. Gives what was forced for it."""
    for folder in ("var/lib", "lib", Path(OVERRIDE).parent):
        (tmp_path / folder).mkdir(parents=True)

    def start(*edids):
        (tmp_path / OVERRIDE).write_text("\n")
        ports = [Output(f"HDMI-A-{n}", "a mode" * bool(e), edid=e) for n, e in enumerate(edids, 1)]
        Kernel(tmp_path).add("card1", {}, *ports)
        screen.stand_in(tmp_path)
        lit = [
            s.parent.name for s in tmp_path.glob("sys/class/drm/*/status") if s.read_text() == "on"
        ]
        port, _colon, file = (tmp_path / OVERRIDE).read_text().partition(":")
        forced = (lit, port, (tmp_path / "lib/firmware" / file).read_bytes()) if file else lit
        screen.remember(tmp_path)
        assert ":" not in (tmp_path / OVERRIDE).read_text()
        assert all(s.read_text() != "on" for s in tmp_path.glob("sys/class/drm/*/status"))
        return forced

    return start


def test_nothing_is_forced_before_a_screen_has_been_seen(start):
    assert start(b"", b"") == []


def test_the_last_screen_stands_in_on_its_own_port_and_only_when_none_answers(start):
    assert start(TV_4K, b"") == []
    for _morning in range(2):
        assert start(b"", b"") == (["card1-HDMI-A-1"], "HDMI-A-1", TV_4K)
    assert start(b"", PANEL_65_HZ) == []
    assert start(b"", b"") == (["card1-HDMI-A-2"], "HDMI-A-2", PANEL_65_HZ)
