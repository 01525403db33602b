"""What the card keeps before its partitions, with the real fw_setenv on a file."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest

_IMAGE = Path(__file__).parents[2] / "systemd" / "image"
_SCRIPTS = "opt/span-kiosk/card"

pytestmark = pytest.mark.skipif(not shutil.which("fw_setenv"), reason="needs libubootenv-tool")


@pytest.fixture
def shell(tmp_path):
    """Runs a script in a folder that has a blank card, and the card's files pointed at that."""
    (tmp_path / "disk").write_bytes(bytes(17 << 20))
    for name in ("etc/fw_env.config", f"{_SCRIPTS}/spare.config", f"{_SCRIPTS}/common.sh"):
        text = (_IMAGE / "root" / name).read_text()
        for folder in ("/run/span-kiosk-card", f"/{_SCRIPTS}"):
            text = text.replace(folder, str(tmp_path))
        (tmp_path / Path(name).name).write_text(text)

    def run(script):
        command = ["bash", "-c", script, "-", _IMAGE / "choose-root"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_the_spare_gives_back_the_latest_settings_and_pin_whole(shell, tmp_path):
    for folder in ("kiosk", "back"):
        (tmp_path / folder).mkdir()
    assert shell("source common.sh; take_spare back").returncode != 0
    for seed in range(3):
        files = {"settings.toml": random.Random(seed).randbytes(20_000), "pin.json": b"%d" % seed}
        for name, content in files.items():
            (tmp_path / "kiosk" / name).write_bytes(content)
        assert shell("source common.sh; keep_spare kiosk && take_spare back").returncode == 0
        assert {path.name: path.read_bytes() for path in (tmp_path / "back").iterdir()} == files


@pytest.mark.parametrize(
    ("order", "tries", "unreadable", "boots"),
    [
        ("A", (3, 0), "", ["A", "A"]),
        ("B A", (3, 1), "", ["B new", "A", "A"]),
        ("B A", (3, 3), "", ["B", "B"]),
        ("A B", (1, 3), "", ["A new", "B"]),
        ("B A", (3, 1), "B", ["A", "A"]),
        ("A", (3, 0), "A", ["B"]),
    ],
)
def test_a_new_root_is_tried_once_and_a_confirmed_one_always(
    shell, order, tries, unreadable, boots
):
    tools = """
        fw_setenv() { command fw_setenv -c fw_env.config -f /dev/null "$@" >&2; }
        fw_printenv() { command fw_printenv -c fw_env.config "$@"; }
    """
    note = f"BOOT_ORDER '{order}' BOOT_A_LEFT {tries[0]} BOOT_B_LEFT {tries[1]}"
    assert shell(f"{tools} fw_setenv {note}").returncode == 0
    boot = f"""{tools}
        mount() {{ [ "$5" != ./{unreadable} ]; }}
        source "$1"; CARD=.; rm -f new slot; choose_root; source ./slot; echo $SLOT $(ls new)
    """
    assert [shell(boot).stdout.strip() for _ in boots] == boots
