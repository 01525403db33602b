"""Starting beside another kiosk, and ending cleanly."""

import os

from tests.support.process import command

# Every block is then unmapped when it is freed, so any use after that crashes at once.
STRICT_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "0"}


def test_the_gallery_ends_cleanly(tmp_path):
    done = command("gallery", tmp_path / "out", "--size", "400x240", env=os.environ | STRICT_MEMORY)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_run_ends_cleanly_in_the_middle_of_a_presentation(launch, pty):
    settings = f'[keypad.serial]\nport = "{pty.link}"'
    k = launch(settings, "--task", "digit-span", env=STRICT_MEMORY)
    k.next("screen", name="intro")
    pty.send("#")
    k.next("screen", name="present")
    k.process.terminate()
    assert k.process.wait(60) == 0


def test_a_second_kiosk_on_one_data_folder_is_refused_until_the_first_is_gone(launch):
    first = launch()
    first.next("screen", name="attract")
    second = command("run", *first.places)
    assert second.returncode == 1
    assert f"already running on the data folder {first.data}." in second.stderr
    assert first.export() == []
    first.close()
    launch().next("screen", name="attract")
