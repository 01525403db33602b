"""The installer's edits to a boot partition, made in a folder that stands in for one."""

import subprocess
from pathlib import Path

import pytest

LIBRARY = Path(__file__).parents[2] / "systemd" / "boot-files.sh"
STOCK = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootwait"
ADDED = "consoleblank=0 quiet logo.nologo panic=10"
CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"
FULL_HD = "HDMI-A-1:1920x1080@60D"


def call(*words, dry_run=""):
    script = f'set -euo pipefail; dry_run={dry_run}; source "$0"; "$@"'
    return subprocess.run(["bash", "-c", script, LIBRARY, *words], capture_output=True, text=True)


def output(*words, **options):
    done = call(*words, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def files(boot):
    return {path.name: path.read_bytes().decode() for path in boot.iterdir()}


@pytest.fixture
def boot(tmp_path):
    folder = tmp_path / "boot partition"
    folder.mkdir()
    (folder / "cmdline.txt").write_text(f"{STOCK}\n")
    (folder / "config.txt").write_text(CONFIG)
    return folder


def test_both_files_are_edited_and_a_copy_of_each_is_kept(boot):
    output("edit_boot_files", boot, FULL_HD, "ds3231")
    assert files(boot) == {
        "cmdline.txt": f"{STOCK} video={FULL_HD} {ADDED}\n",
        "cmdline.txt.before-span-kiosk": f"{STOCK}\n",
        "config.txt": f"{CONFIG}\n# span-kiosk: begin\n[all]\ndisable_splash=1\n"
        "dtparam=i2c_arm=on\ndtoverlay=i2c-rtc,ds3231\n# span-kiosk: end\n",
        "config.txt.before-span-kiosk": CONFIG,
    }


def test_a_second_run_keeps_the_mode_and_the_clock_and_changes_nothing(boot, tmp_path):
    output("edit_boot_files", boot, "HDMI-A-2:1280x720@60D", "pcf8523")
    before = files(boot)
    choices = output("choose_video", boot, tmp_path), output("enabled_rtc", boot)
    output("edit_boot_files", boot, *choices)
    assert files(boot) == before


def test_new_choices_replace_the_old_and_the_copies_stay_the_first(boot):
    output("edit_boot_files", boot, FULL_HD, "ds3231")
    output("edit_boot_files", boot, "none", "none")
    after = files(boot)
    assert after["cmdline.txt"] == f"{STOCK} {ADDED}\n"
    assert "i2c" not in after["config.txt"]
    assert after["cmdline.txt.before-span-kiosk"] == f"{STOCK}\n"
    assert after["config.txt.before-span-kiosk"] == CONFIG


def test_files_saved_on_windows_and_a_missing_display_driver(boot):
    (boot / "cmdline.txt").write_bytes(f"\r\n{STOCK}  quietly * \r\n\r\n".encode())
    (boot / "config.txt").write_bytes(b"#dtoverlay=vc4-kms-v3d\r\narm_boost=1")
    output("check_boot_files", boot)
    output("edit_boot_files", boot, "none", "none")
    after = files(boot)
    assert after["cmdline.txt"] == f"{STOCK} quietly * {ADDED}\n"
    assert {"arm_boost=1", "dtoverlay=vc4-kms-v3d"} <= set(after["config.txt"].split("\n"))


def test_reverting_brings_back_what_was_replaced_and_keeps_later_edits(boot):
    (boot / "cmdline.txt").write_text(f"{STOCK} consoleblank=600 video=DSI-1:800x480")
    output("edit_boot_files", boot, FULL_HD, "ds3231")
    edited = files(boot)
    (boot / "cmdline.txt").write_text(edited["cmdline.txt"].replace("4e639091", "0badcafe"))
    (boot / "config.txt").write_text(edited["config.txt"] + "enable_uart=1\n")
    output("revert_boot_files", boot)
    after, moved = files(boot), STOCK.replace("4e639091", "0badcafe")
    assert after["cmdline.txt"] == f"{moved} consoleblank=600 video=DSI-1:800x480\n"
    assert after["config.txt"] == f"{CONFIG}\n[all]\nenable_uart=1\n"


def test_reverting_an_untouched_partition_and_a_dry_run_change_nothing(boot):
    before = files(boot)
    output("revert_boot_files", boot)
    said = output("edit_boot_files", boot, FULL_HD, "none", dry_run="yes")
    assert f"> {STOCK} video={FULL_HD} {ADDED}" in said
    assert files(boot) == before


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("cmdline.txt", "", "one line"),
        ("cmdline.txt", f"{STOCK}\nquiet\n", "one line"),
        ("cmdline.txt", "quiet\n", "root="),
        ("config.txt", "# span-kiosk: begin\narm_boost=1\n", "only one of the lines"),
    ],
)
def test_a_damaged_file_is_named(boot, name, text, complaint):
    (boot / name).write_text(text)
    done = call("check_boot_files", boot)
    assert done.returncode == 1
    assert name in done.stdout
    assert complaint in done.stdout


@pytest.mark.parametrize(
    ("screens", "mode"),
    [
        ({}, FULL_HD),
        ({"HDMI-A-1": "3840x2160\n1920x1080"}, FULL_HD),
        ({"HDMI-A-1": "1920x1080i"}, FULL_HD),
        ({"HDMI-A-1": ""}, FULL_HD),
        ({"HDMI-A-2": "1024x600\n640x480"}, "HDMI-A-2:1024x600@60D"),
        ({"DSI-1": "800x480"}, "none"),
    ],
)
def test_the_video_mode_suits_the_screen(boot, tmp_path, screens, mode):
    for name in {"HDMI-A-1", "HDMI-A-2", *screens}:
        connector = tmp_path / "drm" / f"card1-{name}"
        connector.mkdir(parents=True)
        (connector / "status").write_text("connected\n" if name in screens else "disconnected\n")
        (connector / "modes").write_text(screens.get(name, ""))
    assert output("choose_video", boot, tmp_path / "drm") == mode


@pytest.mark.parametrize(
    ("registers", "found"),
    [
        ({"0x05": "0x01", "0x0f": "0x88", "0x12": "0x40"}, True),  # A DS3231, new from the packet.
        ({"0x05": "0x12", "0x0f": "0x38", "0x12": "0x07"}, False),  # Another chip at its address.
        ({"0x05": "0x00", "0x0f": "0x00", "0x12": "0x00"}, False),
        ({}, False),
    ],
)
def test_only_a_ds3231_is_taken_for_one(tmp_path, monkeypatch, registers, found):
    answers = "".join(f"{register}) echo {value};; " for register, value in registers.items())
    tools = dict.fromkeys(("dtparam", "modprobe", "udevadm"), "true")
    for name, body in (tools | {"i2cget": f"case $4 in {answers}*) exit 2;; esac"}).items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    assert (call("ds3231_answers").returncode == 0) is found
