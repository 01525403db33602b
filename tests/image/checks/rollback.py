"""An update whose kiosk wrecks its data and never starts. The old one returns by itself."""

from tests.appliance import staff, visitor
from tests.appliance.host import expect
from tests.image import updates
from tests.image.board import Board
from tests.image.preparing import expect_all_kept

_WRECKER = """#!/bin/sh
for folder in "$SPAN_KIOSK_DATA_DIR" /var/lib/span-kiosk; do
    cd "$folder" && test -s kiosk.sqlite3 || exit 1
    for file in kiosk.sqlite3* pin.json settings.toml; do echo wrecked >"$file"; done
done
echo '{"event": "wrecked"}' >/dev/virtio-ports/trace
exit 1
"""


def check(card):
    def spoil(tree):
        (tree / "opt/span-kiosk/a/bin/span-kiosk").write_text(_WRECKER)

    stick = updates.stick_with(card, updates.newer_bundle(card, "wrecker", spoil))
    with Board(card) as machine:
        visitor.reach_attract(machine)
        visitor.let_boot_finish(machine)
        staff.knock(machine)
        updates.begin_writing(machine, stick)
        updates.expect_restart(machine)
    with Board(card) as machine:
        updates.expect_restart(machine)
        tries = len(machine.trace.of("wrecked"))
    expect(tries, "The new system never reached its data.")
    yield f"The new kiosk wrecked all that it could and failed {tries} times. The machine restarted"
    with Board(card) as machine:
        machine.trace.screen("update_undone")
        visitor.let_boot_finish(machine)
        machine.screenshot(card.folder / "undone.png")
        updates.expect_running(machine, "A", card.version)
        staff.choose(machine, "#", "attract")
        expect_all_kept(machine)
    yield "The old one is back and says so, with the game, the exhibit and the PIN"
