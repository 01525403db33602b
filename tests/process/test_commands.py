import json
import os
from pathlib import Path

import pytest

from tests.support.process import command, read_csv
from tests.support.rig import FAST


def refused(done, code, *words):
    assert done.returncode == code, done.stderr
    assert 1 <= len(done.stderr.splitlines()) <= 2
    assert all(word in done.stderr for word in words), done.stderr


def test_check_config_prints_the_settings_in_effect(tmp_path):
    (tmp_path / "s.toml").write_text("[Digit_Span]\nrate_ms = '750'")
    shown = json.loads(command("check-config", tmp_path / "s.toml").stdout)
    assert (shown["digit_span"]["rate_ms"], shown["keypad"]["serial"]["baud"]) == (750, 9600)


@pytest.mark.parametrize("words", [["check-config"], ["run", "--config"], ["--config"]])
def test_bad_settings_exit_2(tmp_path, words):
    refused(command(*words, tmp_path / "s.toml"), 2, "s.toml", "No such file")
    (tmp_path / "s.toml").write_text("[digit_span]\nrate_ms = 5")
    refused(command(*words, tmp_path / "s.toml"), 2, "rate_ms", "400 to 3000")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["run", "--task", "chess"], "digit-span-backward"),
        (["run", "--seed", "x"], "--seed"),
        (["run", "--trace", "no/such/t"], "no/such/t"),
        (["run", "--data-dir", "file"], "is a file"),
        (["export", "file"], "is a file"),
        (["export", "no/such/place"], "No such file"),
        (["dance"], "dance"),
    ],
)
def test_bad_arguments_exit_2(tmp_path, words, named):
    (tmp_path / "file").touch()
    refused(command(*words, cwd=tmp_path), 2, named)


def test_with_no_display_it_says_so_instead_of_running_unseen():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    if list(Path("/dev/dri").glob("card*")):
        environment["SDL_VIDEODRIVER"] = "x11"
    refused(command(env=environment), 1, "no display")


def test_export_writes_one_new_folder_each_time(rig, tmp_path):
    k = rig('name = "=1+1;@x/../é"\n' + FAST, "digit-span")
    k.press("#").answer().press("#").stall().press("#").watch().press("*#")
    k.press("#").answer(False)
    folders = [
        Path(command("export", tmp_path / "out", "--data-dir", tmp_path).stdout.strip())
        for _ in "12"
    ]
    assert sorted(folders) == sorted((tmp_path / "out").iterdir())
    assert (folders[0] / "sessions.csv").read_bytes().startswith(b"\xef\xbb\xbfsession_id,")
    stopped, in_play = read_csv(folders[0] / "sessions.csv")
    expected = {
        "kiosk": "'=1+1;'@x/../é", "task": "digit-span", "ending": "stopped", "span": "3",
        "correct": "1", "counted": "1", "voided": "2", "voided_timing": "1", "points": "",
        "score_percent": "", "timing_grade": "vblank", "refresh_hz": "60.0", "rate_ms": "400",
        "voided_missed_frame": "1", "voided_stopped": "1", "started_utc": "2027-03-09T09:00:02Z",
    }  # fmt: skip
    assert {name: stopped[name] for name in expected} == expected
    assert (in_play["ending"], in_play["span"]) == ("interrupted", "")
    whole = json.loads((folders[0] / "sessions.json").read_text(encoding="utf-8"))
    assert (whole[0]["kiosk"], whole[1]["span"]) == ("=1+1;@x/../é", None)
    assert whole[0]["tallies"][0]["correct"] == [1, 1, 1]


def test_export_with_no_records_says_so(tmp_path):
    done = command("export", tmp_path, "--data-dir", tmp_path / "none")
    assert (done.returncode, "no records" in done.stderr) == (0, True)
    assert read_csv(Path(done.stdout.strip()) / "sessions.csv") == []
    assert not (tmp_path / "none").exists()
