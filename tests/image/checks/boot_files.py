"""The PIN-reset and maintenance files work on the read-only boot partition."""

from tests.appliance import staff, visitor
from tests.appliance.host import expect
from tests.image.board import Board

_NEW_PIN = "9173"


def check(card):
    card.write("span-kiosk-reset-pin.txt", "")
    with Board(card) as machine:
        machine.trace.screen("choose_pin")
        visitor.let_boot_finish(machine)
        staff.choose(machine, f"{_NEW_PIN}#{_NEW_PIN}#", "notice")
        machine.pull_the_plug()
    card.write("span-kiosk-maintenance.txt", "")
    with Board(card) as machine:
        visitor.let_boot_finish(machine)
        expect(machine.service("ActiveState") == "inactive", "The kiosk runs during maintenance.")
        machine.sh("timeout 60 sh -c 'until grep -q root@span-kiosk /dev/vcs1; do sleep 1; done'")
        machine.screenshot(card.folder / "console.png")
        yield "The maintenance file gives a console"
        machine.shut_down()
    card.mtools("mdel", "::span-kiosk-maintenance.txt")
    with Board(card) as machine:
        visitor.reach_attract(machine)
        visitor.let_boot_finish(machine)
        staff.knock(machine, _NEW_PIN)
        logins = machine.sh("ps -o tty= -C agetty,login | grep 'tty[0-9]' || true")
        expect(not logins, f"There is a login on {logins}.")
        yield "Without it there is none. The reset file asked for a new PIN once, and that holds"
