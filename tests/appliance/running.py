"""Choosing checks on the command line, and reporting on them."""

import argparse
import importlib
import time

from tests.appliance.host import CheckError


def parser_for(target, names):
    def known(name):
        if name not in names:
            raise argparse.ArgumentTypeError(f"there is no check called {name!r}")
        return name

    parser = argparse.ArgumentParser(prog=f"make {target} ARGS=")
    hint = f"of: {' '.join(names)} (default: all)"
    parser.add_argument("checks", nargs="*", type=known, metavar="CHECK", help=hint)
    return parser


def run_checks(package, names, card_in, folder):
    """`card_in` is given a check's module and its folder. Gives the exit code."""
    began = time.monotonic()
    passed = [_run(f"{package}.{name}", card_in, folder / name) for name in names]
    print(f"\nIn {(time.monotonic() - began) / 60:.0f} minutes:")
    print(f"{passed.count(True)} passed, {passed.count(False)} failed")
    return int(not all(passed))


def _run(name, card_in, folder):
    module = importlib.import_module(name)
    print(f"\n{folder.name}: {module.__doc__}", flush=True)
    began = time.monotonic()
    try:
        for seen in module.check(card_in(module, folder)):
            print(f"  ok    {seen}", flush=True)
    except CheckError as error:
        print(f"  FAIL  {error}\n  The logs are in {folder}", flush=True)
        return False
    print(f"  {time.monotonic() - began:.0f} s", flush=True)
    return True
