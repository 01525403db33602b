"""Staff load an exhibit from a FAT stick, try new wiring, and take proofs away."""

from PIL import Image

from tests.appliance import staff, visitor
from tests.appliance.host import expect
from tests.appliance.machine import Machine
from tests.appliance.sticks import Stick
from tests.support.exhibits import RED, halves, po, saved, svg, write

_FILES = {
    "Settings.toml.txt": """
        name = "Another kiosk"
        keypad.matrix.rows = [4, 17, 27, 22]
        look = { title = "Minds 记忆 기억 זיכרון", logo = "Logo.SVG", accent = "#D6001C" }
        visitor.languages = ["ar"]
    """,
    "logo.svg": svg(
        f'<rect width="200" height="100" fill="rgb{RED}"/>'
        '<text x="20" y="70" font-size="60" fill="white">Minds</text>'
    ),
    "._logo.svg": "A Mac's hidden twin",
    "languages/ar.po": po({"Press any key to find out": "هيا نلعب"}),
    "pages/owls.md": "# Owls\n![](owl.jpg)\n\nλέξη память स्मृति ความจำ メモリー",
    "pages/owl.jpg": saved(halves((4000, 3000)).convert("CMYK"), "JPEG"),
}
_DATA = "/var/lib/span-kiosk"
_DELAY_POLKIT = """
    cd /etc/systemd/system; mkdir polkit.service.d
    printf '[Service]\\nExecStartPre=+sleep 30\\n' >polkit.service.d/late.conf; sync
"""


def check(card):
    ours = write(card.folder / "Our exhibit", _FILES)
    stick = Stick(card.folder, "museum", "fat32", holding=[ours])
    with Machine(card) as machine:
        visitor.reach_attract(machine)
        visitor.let_boot_finish(machine)
        expect(not shows_logo(machine), "The logo is there before it was loaded.")
        machine.sh(_DELAY_POLKIT)  # At the next start, for longer than udisks would wait.
        _open_our_exhibit(stick, machine)
        staff.pick(machine, [staff.EXHIBIT, "Load an exhibit"], "settings_preview")
        machine.screenshot(card.folder / "preview.png")
        staff.choose(machine, "31", "settings_trial")
        machine.trace.next("screen", name="trial_undone")
        yield "New wiring that no key confirms is undone"
        staff.choose(machine, "#", "staff_exhibit")
        staff.pick(machine, [staff.EXHIBIT, "Load an exhibit"], "settings_preview")
        staff.choose(machine, "1", "settings_loaded")
        machine.pull_the_plug()
    with Machine(card) as machine:
        visitor.reach_attract(machine)
        visitor.let_boot_finish(machine)
        expect(shows_logo(machine), "The attract screen has no logo.")
        kept = machine.sh(f"cat {_DATA}/last-good-settings.toml")
        wanted = "Minds" in kept and "Virtual kiosk" in kept and "matrix" not in kept
        expect(wanted, f"The last good settings are:\n{kept}")
        yield "After a power cut it shows the stick's exhibit, with its own name and keypads"
        yield from _proofs(machine, Stick(card.folder, "proofs", "fat32"))
        late = machine.sh("systemctl show --value -p ExecStartPre polkit")
        expect("status=0" in late, f"Polkit was not held up: {late}")
        yield "Sticks work though polkit started 30 s late"
        expect(machine.service("NRestarts") == "0", "The service restarted along the way.")


def _open_our_exhibit(stick, machine):
    stick.plug_into(machine)
    machine.trace.screen("stick_offer")
    staff.choose(machine, "#", "pin")
    staff.give_pin(machine)
    staff.pick(machine, [staff.EXHIBIT], "staff_exhibit")


def shows_logo(machine):
    with Image.open(machine.screenshot(machine.card.folder / "attract.png")) as picture:
        colours = picture.convert("RGB").crop((0, 0, 640, 120)).getcolors(1 << 24)
    return any(colour == RED and count > 1000 for count, colour in colours)


def _proofs(machine, stick):
    _open_our_exhibit(stick, machine)
    staff.pick(machine, [staff.EXHIBIT, "Proofs"], "written")
    stick.pull_from(machine)
    pictures = [path.name for path in stick.contents().glob("proofs_*/ar/*.png")]
    expect("learn-page-4.png" in pictures, f"The proofs are {pictures}.")
    yield f"Proofs: {len(pictures)} pictures on a clean FAT32 stick, with the museum's page"
