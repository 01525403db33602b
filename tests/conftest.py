import gc
import os
import shutil

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
pytest.register_assert_rewrite("tests.support")

from hardware.card_image import CardImage  # noqa: E402
from hardware.message import E_  # noqa: E402
from hardware.voices import says_clearly  # noqa: E402
from kiosk.i18n.staff import staff_catalog  # noqa: E402
from kiosk.i18n.text import ENGLISH, use_language  # noqa: E402
from kiosk.settings.time_zone import use_zone  # noqa: E402
from tests.support.layout import typeface  # noqa: E402
from tests.support.process import KioskProcess, Pty, start_xvfb  # noqa: E402
from tests.support.rig import Rig  # noqa: E402
from tests.support.system_bus import FakeSystem  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the garbage collector would walk every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test reads or writes the real user's settings or records."""
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))
    for name in ("SPAN_KIOSK_CONFIG", "SPAN_KIOSK_DATA_DIR", "NOTIFY_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    use_zone("")
    use_language(ENGLISH)
    staff_catalog.set(ENGLISH)
    # Nor does one reach the real udisks, clock or power switch.
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")


@pytest.fixture(autouse=True)
def _shared_fonts(monkeypatch):
    """Opening fonts and measuring the same words again would be a tenth of each journey."""
    monkeypatch.setattr("kiosk.ui.painter.Typeface", typeface)


def _closing_factory(make):
    made = []

    def factory(*args, **options):
        made.append(make(*args, **options))
        return made[-1]

    yield factory
    for thing in reversed(made):
        thing.close()


@pytest.fixture
def rig(tmp_path, monkeypatch):
    """Makes whole kiosks on simulated time and a healthy machine. They share one data folder."""
    monkeypatch.setattr("hardware.health.time_source", lambda: E_("a real-time clock"))
    monkeypatch.setattr("hardware.health.volatile_filesystem", lambda path: None)
    monkeypatch.setattr("kiosk.staff.access.pins._COST", 2**8)  # The tests of PINs pay in full.
    yield from _closing_factory(
        lambda *args, **options: Rig(options.pop("folder", tmp_path), *args, **options)
    )


@pytest.fixture
def launch(tmp_path):
    """Starts the real program."""
    yield from _closing_factory(lambda *args, **options: KioskProcess(tmp_path, *args, **options))


@pytest.fixture
def pty(tmp_path):
    port = Pty(tmp_path / "keypad")
    yield port
    port.unplug()


@pytest.fixture
def garble_speech(tmp_path_factory, monkeypatch):
    """Takes a sed script, which from then on edits all that the real espeak-ng is to say."""

    def garble(edit):
        program = tmp_path_factory.mktemp("bin") / "espeak-ng"
        program.write_text(f"#!/bin/sh\nsed '{edit}' | {shutil.which('espeak-ng')} \"$@\"\n")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(program.parent), prepend=":")
        says_clearly.cache_clear()

    yield garble
    says_clearly.cache_clear()


@pytest.fixture
def xvfb():
    with start_xvfb() as environment:
        yield environment


@pytest.fixture
def system(tmp_path_factory, monkeypatch):
    """The system's services, played on a bus of this test's own."""
    fake = FakeSystem(tmp_path_factory.mktemp("system"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", fake.address)
    monkeypatch.setattr("os.path.ismount", fake.is_mounted)
    yield fake
    fake.close()


@pytest.fixture
def card(tmp_path_factory, monkeypatch):
    """Kiosks made from now on are on the card image. A test may change it between two starts."""
    folders = (tmp_path_factory.mktemp(name) for name in ("scratch", "boot"))
    card = CardImage("0.2.0+20270309.1405", *folders)
    monkeypatch.setattr("hardware.card_image.running_image", lambda: card)
    monkeypatch.setattr("hardware.card_image._LOOK_S", 0)
    return card
