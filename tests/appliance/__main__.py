"""`make test-appliance`."""

import argparse
import importlib
import sys
import time
from pathlib import Path

from tests.appliance.host import BUILD, CHECKOUT, CheckError, install_tools
from tests.appliance.installation import installed_card

_CHECKS = (
    "boot session gpio export exhibit staff lockdown power display screens outputs hours sound "
    "self_test upgrade"
)


def main():
    names = _CHECKS.split()
    parser = argparse.ArgumentParser(prog="make test-appliance ARGS=", description=__doc__)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"of: {_CHECKS} (default: all)")
    parser.add_argument("--source", type=Path, default=CHECKOUT, help="install this tree instead")
    options = parser.parse_args()
    if unknown := [name for name in options.checks if name not in names]:
        parser.error(f"There is no check called {unknown[0]!r}. Choose from: {_CHECKS}.")
    if not (options.source / "systemd" / "install.sh").is_file():
        parser.error(f"{options.source} is not a Span Kiosk tree.")
    began = time.monotonic()
    try:
        install_tools()
        installed = installed_card(options.source.resolve(), again=not options.checks)
    except CheckError as error:
        sys.exit(f"The virtual kiosk could not be set up. {error}")
    passed = [_run(name, installed) for name in options.checks or names]
    print(f"\nIn {(time.monotonic() - began) / 60:.0f} minutes:")
    print(f"{passed.count(True)} passed, {passed.count(False)} failed")
    return int(not all(passed))


def _run(name, installed):
    module = importlib.import_module(f"tests.appliance.checks.{name}")
    print(f"\n{name}: {module.__doc__}", flush=True)
    began, folder = time.monotonic(), BUILD / "checks" / name
    try:
        for seen in module.check(installed.copy(folder)):
            print(f"  ok    {seen}", flush=True)
    except CheckError as error:
        print(f"  FAIL  {error}\n  The logs are in {folder}", flush=True)
        return False
    print(f"  {time.monotonic() - began:.0f} s", flush=True)
    return True


if __name__ == "__main__":
    sys.exit(main())
