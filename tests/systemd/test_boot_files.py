"""The installer's edits to a boot partition, made in a folder that stands in for one."""

import subprocess
from pathlib import Path

import pytest

LIBRARY = Path(__file__).parents[2] / "systemd" / "boot-files.sh"
STOCK = "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootwait"
ADDED = "consoleblank=0 quiet logo.nologo panic=10"
CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"
NOTE = "# Any video= in cmdline.txt is there by choice."
FULL_HD = "HDMI-A-1:1920x1080@60D"


def call(*words, dry_run=""):
    script = (
        f'set -euo pipefail; dry_run={dry_run}; source "${{0%/*}}/common.sh"; source "$0"; "$@"'
    )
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
        "config.txt": f"{CONFIG}\n# span-kiosk: begin\n{NOTE}\n[all]\ndisable_splash=1\n"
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


def test_no_mode_is_forced_and_someones_own_is_kept(boot, tmp_path):
    assert output("choose_video", boot, tmp_path) == "none"
    (boot / "cmdline.txt").write_text(f"{STOCK} video={FULL_HD}")
    for _run in range(2):
        output("edit_boot_files", boot, output("choose_video", boot, tmp_path), "none")
        assert files(boot)["cmdline.txt"] == f"{STOCK} video={FULL_HD} {ADDED}\n"


@pytest.mark.parametrize(
    ("forced", "sizes", "left"),
    [
        (FULL_HD, "", ""),
        (FULL_HD, "3840x2160\n1920x1080", ""),
        ("HDMI-A-1:800x480@60D", "800x480", ""),
        ("HDMI-A-1:1280x720@60D", "1920x1080\n1280x720", " video=HDMI-A-1:1280x720@60"),
    ],
)
def test_an_upgrade_mends_the_first_releases_line(boot, tmp_path, forced, sizes, left):
    (boot / "cmdline.txt.before-span-kiosk").write_text(STOCK)
    (boot / "cmdline.txt").write_text(f"{STOCK} video={forced} {ADDED}")
    (port := tmp_path / "card1-HDMI-A-1").mkdir()
    (port / "modes").write_text(sizes)
    (port / "edid").write_text("a screen" if sizes else "")
    output("edit_boot_files", boot, output("choose_video", boot, tmp_path), "none")
    assert files(boot)["cmdline.txt"] == f"{STOCK}{left} {ADDED}\n"


def test_a_mode_that_no_screen_lists_gets_a_warning(boot, tmp_path):
    (port := tmp_path / "card1-HDMI-A-1").mkdir()
    (port / "modes").write_text("800x480\n")
    (port / "edid").write_text("a screen")
    assert "may stay dark" in output("explain_video", boot, tmp_path, FULL_HD)
    assert "dark" not in output("explain_video", boot, tmp_path, "HDMI-A-1:800x480@65")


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
