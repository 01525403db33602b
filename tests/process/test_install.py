"""The wheel holds everything, and runs away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_file_of_both_packages_and_runs(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        packed = {name for name in archive.namelist() if ".dist-info" not in name}
    sources = [path for package in ("kiosk", "hardware") for path in (ROOT / package).rglob("*")]
    assert packed - {"kiosk/commit.txt"} == {
        path.relative_to(ROOT).as_posix()
        for path in sources
        if path.is_file() and path.suffix != ".pyc"
    }
    script = "import kiosk.cli as c; print(c.__file__); c.main(['export', 'out'])"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True
    )
    module, folder = output.split()
    assert Path(module).is_relative_to(tmp_path)
    assert (tmp_path / folder / "sessions.csv").exists()
    said = subprocess.check_output(
        [sys.executable, "-m", "kiosk", "--version"], cwd=tmp_path, env=environment, text=True
    )
    commit = subprocess.getoutput(f"git -C '{ROOT}' rev-parse --short HEAD")
    version = Path(wheel).name.split("-")[1] + f" ({commit})" * (ROOT / ".git").exists()
    assert said == f"span-kiosk {version}\n"
    for name in ("report.html", "datapackage.json"):
        assert version in (tmp_path / folder / name).read_text(encoding="utf-8")
