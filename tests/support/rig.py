"""The whole kiosk, real from the screens to SQLite, on a simulated display and clock."""

import re
import tempfile
from functools import cache, partial
from pathlib import Path

from hardware import card_image
from hardware.keypads.hub import Keypads
from hardware.keypads.keys import KEY_FOR_CHARACTER, Key, KeyPress, PadStyle
from hardware.sound_output import SoundOutput
from kiosk.app.build import build
from kiosk.app.loop import App
from kiosk.catalog.defaults import MENU
from kiosk.catalog.registry import all_tasks
from kiosk.gallery.examples import AtOnce
from kiosk.play.services import Devices
from kiosk.play.speaker import Speaker
from kiosk.records.dating import note_boot
from kiosk.records.recorder import Recorder
from kiosk.records.recovery.copies import DATABASE_NAME
from kiosk.records.store import Store
from kiosk.screens.visitor.intros import GROUPS, intro
from kiosk.settings.paths import Paths
from kiosk.settings.reading import parse_settings
from kiosk.staff.access.pins import Role
from kiosk.staff.machine import Machine
from kiosk.ui.scene import Text
from tests.support.fakes import (
    InlineJob,
    ListMonitor,
    ListSound,
    ListTrace,
    ScriptedKeypad,
    SimClock,
    SimDisplay,
)
from tests.support.layout import check_layout

KNOCK, PIN = "*7*7*7", "86420"
FAST = "[digit_span]\nrate_ms = 400\n"
_KEYS = KEY_FOR_CHARACTER | {" ": Key.NEXT, "\x1b": Key.STOP}
_MENUS = {
    "menu", "options", "staff_menu", "export", "staff_settings", "staff_exhibit", "staff_records",
    "staff_checks", "staff_pins", "class_mode", "class_lesson", "class",
}  # fmt: skip
_JOBS = {
    "Report and backup": ("Report", "Backup", "Restore", "Visits and games"),
    "Our exhibit": ("Starter", "Load", "Previous", "Proofs"),
    "Settings": ("Games", "Opening", "Languages", "Sound", "Busy days", "Screen", "Date", "Change"),
    "Scores and names": ("Remove a name", "Strike", "Reset", "Clear", "Erase a visit"),
    "Checks and updates": ("Health", "Key test", "Self-test", "What is new", "Update", "Format"),
}  # fmt: skip


def menu_keys(task):
    """From the default menu to a task's intro, for journeys that cannot read the screen."""
    group = next((name for name in MENU if task in GROUPS.get(name, ())), None)
    places = [MENU.index(group), GROUPS[group].index(task)] if group else [MENU.index(task)]
    return "".join("#" * (place // 8) + str(place % 8 + 1) for place in places)


def fail_on_crash(what, error):
    """The kiosk outlives a screen's exception, which a test must not."""
    raise error


@cache
def _empty_database():
    """Copying it is quicker than running every migration for every journey."""
    with tempfile.TemporaryDirectory() as folder:
        Store.open(path := Path(folder, DATABASE_NAME)).close()
        return path.read_bytes()


class Rig:
    start_job = InlineJob

    def __init__(
        self, folder, settings="", task=None, hz=60, kind="vblank", seed=None, pads=(), clock=None,
        layout=True, first=None, speech=False, display=None, hardware=None, on_crash=fail_on_crash,
        preparation=None, rehearses=False,
    ):  # fmt: skip
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.clock = clock or SimClock()
        self.display = display or SimDisplay(self.clock, hz, kind)
        self.pad = ScriptedKeypad()
        self.trace = ListTrace(self.clock)
        if not any(folder.glob(f"{DATABASE_NAME}*")):
            (folder / DATABASE_NAME).write_bytes(_empty_database())
        self.store = Store.open(folder / DATABASE_NAME)
        self.store.claim(hardware or folder.name)
        note_boot(self.store, self.clock.boot_id)
        chosen = parse_settings(settings)
        records = Recorder(
            lambda: (
                preparation if preparation and not preparation.job.outcome.done() else self.store
            ),
            AtOnce(),
        )
        (folder / "settings.toml").write_text(settings)
        paths = Paths(folder / "settings.toml", folder)
        self.reopened = []
        self.sound = ListSound(self.clock, speech)
        keypads = Keypads([self.pad, *pads], PadStyle.PHONE, chosen.keypad.same_key_ms)
        speaker = Speaker(self.sound, AtOnce(), SoundOutput())
        self.monitor = ListMonitor()
        machine = Machine(
            paths, AtOnce(), self.display.size, self.monitor, self.reopened.append,
            card_image.running_image(), start_job=lambda work: self.start_job(work),
        )  # fmt: skip
        self.parts = build(
            chosen, Devices(self.clock, keypads, records, speaker, self.trace), machine, seed
        )
        self.parts.live_settings.load_files()
        self.services = self.parts.services
        self._layout = layout
        self._checked = None
        first = partial(intro, task=task) if task else first
        self.app = App(self.display, self.parts, first, on_crash=on_crash)
        if not rehearses:  # It would cost most journeys more than all their keys.
            self.app.stage.rehearsal = lambda screen: None
        self.app.start()
        self.step()

    @property
    def screen(self):
        return self.app.screen.name

    @property
    def text(self):
        """Everything written on the screen."""
        return " ".join(item.text for item in self.app.stage.scene.items if isinstance(item, Text))

    @property
    def rows(self):
        return list(self.store.sessions())

    @property
    def items(self):
        """What the latest presentation showed, by the trace."""
        items = []
        for line in reversed(self.trace.lines):
            if line["event"] == "onset" and line["kind"] == "item":
                items.insert(0, line["text"])
            elif line.get("name") == "present":
                break
        return items

    @property
    def shown(self):
        return "".join(self.items)

    def step(self):
        self.app.step()

    def look(self):
        """Check the layout of the screen as it stands, at every size."""
        if self._layout and self.app.stage.scene not in (None, self._checked):
            self._checked = self.app.stage.scene
            check_layout(self.app.screen)

    def key(self, character):
        self.clock.sleep(1)
        return KeyPress(_KEYS[character], "script", self.clock.ms())

    def strike(self, character):
        self.pad.waiting.append(self.key(character))
        self.step()
        return self

    def press(self, keys):
        for character in keys:
            is_card = KNOCK not in keys and self._is_a_card(character)
            assert not is_card, f"choose by label, not by {character}: {self.text}"
            self.hit(character)
        self.look()
        return self

    def hit(self, character):
        """One key, whatever it is for, and any work that it starts."""
        self.strike(character).until(lambda: self.screen != "working").step()
        return self

    def _is_a_card(self, character):
        """Whether this key picks from a menu. Journeys must hold when a menu is reordered."""
        screen = self.app.screen
        is_a_menu = screen.name in _MENUS
        return is_a_menu and any(
            (one.key, one.label) == (character, "") for one in screen.actions()
        )

    def choose(self, *labels):
        """Press the number on each card in turn whose label starts so, turning pages to find it."""
        for label in labels:
            self.hit(self._key_of(label))
            self.look()
        return self

    def _key_of(self, label):
        for _step in range(9):
            cards = (one for one in self.app.screen.keys_to_say() if one[0].isdigit())
            if found := next((key for key, words in cards if words.startswith(label)), None):
                return found
            self.press("#")
        raise AssertionError(f"no {label!r} in {self.text!r}")

    def featured(self):
        """Wait on the attract screen for the first game's next turn in English."""
        invitation = all_tasks()[self.services.settings.menu.tasks[0]].invitation
        return self.until(lambda: invitation.replace("\n", " ") in self.text)

    def all_pages(self):
        """The text of every page of a list, which is left on its first."""
        pages = re.search(r"1 / (\d+)", self.text)
        if not pages:
            return self.text
        texts = []
        for _step in range(int(pages[1])):
            texts.append(self.text)
            self.press("#")
        return " ".join(texts)

    def with_pin(self):
        self.parts.pins.set(Role.STAFF, PIN)
        return self

    def staff(self):
        if self.with_pin().press(KNOCK + PIN + "#").screen == "set_date":
            self.press("#")
        assert self.screen == "staff_menu"
        return self

    def job(self, label, *then):
        """Go back to the staff menu if need be, start this job, and choose those in turn."""
        while self.screen != "staff_menu":
            assert self.app.screen.for_staff, f"the staff menu is not open, on {self.screen}"
            self.hit("*")
        return self.choose(
            next(menu for menu, jobs in _JOBS.items() if label in jobs), label, *then
        )

    def leave(self):
        """Go back until the staff's screens are left."""
        while self.app.screen.for_staff:
            self.hit("*")
        return self

    def wait(self, seconds):
        until = self.clock.ms() + 1000 * seconds
        while self.clock.ms() < until:
            self.step()
        self.look()
        return self

    def until(self, condition):
        for _step in range(100_000):
            if condition():
                return self
            self.step()
        raise AssertionError(f"still waiting on the {self.screen} screen")

    def watch(self):
        """Sit through a presentation."""
        assert self.screen == "present"
        self.until(lambda: self.screen != "present").step()
        self.look()
        return self

    def until_item(self):
        return self.until(lambda: self.items)

    def stall(self, ms=150):
        """Freeze the program during the first item, and go on to what follows."""
        self.until_item().clock.sleep(ms)
        return self.watch()

    def answer(self, right=True, backward=False):
        """Watch a trial and answer it. A wrong answer has its first digit changed."""
        digits = self.watch().shown[:: -1 if backward else 1]
        assert self.screen == "recall"
        return self.press((digits if right else str((int(digits[0]) + 1) % 10) + digits[1:]) + "#")

    def close(self):
        self.services.keypads.close()
        self.store.close()
