"""`span-kiosk key-test`."""

from argparse import Namespace

from kiosk.commands.run import run_kiosk
from kiosk.screens.base import Go
from kiosk.screens.staff.key_test import KeyTest


def main(options: Namespace) -> int:
    return run_kiosk(options, lambda visit: KeyTest(visit, Go.QUIT))
