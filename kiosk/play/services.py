"""The parts that outlive any visit."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from hardware.clock import Clock
from hardware.keypads.hub import Keypads
from kiosk.common.errors import BadInputError
from kiosk.exhibit.languages import Languages
from kiosk.play.speaker import Speaker
from kiosk.play.trace import Trace
from kiosk.records.classes import Class
from kiosk.records.recorder import Recorder
from kiosk.settings.model import KeypadSettings, Settings
from kiosk.timing.flips import VoidRule
from kiosk.timing.policy import TimingPolicy
from kiosk.ui.logo import Logo, load_logo
from kiosk.upkeep.caretaker import Caretaker


@dataclass
class Services:
    """All of them. Screens see only the part that `VisitorServices` lists."""

    settings: Settings
    clock: Clock
    keypads: Keypads
    records: Recorder
    timing: TimingPolicy
    trace: Trace
    caretaker: Caretaker
    speaker: Speaker
    reopen_keypads: Callable[[KeypadSettings], None]
    fixed_seed: int | None = None
    languages: Languages = field(default_factory=Languages)
    logo: Logo | None = None
    open_class: Class | None = None  # While there is one, the kiosk is its station.
    # Of the last hour: when, and who.
    live_games: list[tuple[float, str]] = field(default_factory=list)

    @property
    def today(self) -> date | None:
        """None while the clock cannot be trusted."""
        return self.clock.now().date() if self.clock.trusted else None

    @property
    def needs_staff(self) -> bool:
        return self.caretaker.needs_staff or self.timing.fell_back or bool(self.keypads.faults)

    def new_seed(self) -> int:
        # 48 bits survive a spreadsheet and a JSON reader as a whole number.
        return secrets.randbits(48) if self.fixed_seed is None else self.fixed_seed

    def rest(self) -> bool:
        """Let the chores be done while nobody is there. True if a USB stick has arrived."""
        self.caretaker.rest()
        return self.caretaker.stick_arrived

    def for_demo(self, seed: int) -> Self:
        """The same, but with nothing traced and no effect on the kiosk's void rule."""
        timing = TimingPolicy(VoidRule.MISSED_FRAME, may_fall_back=False)
        return replace(self, trace=Trace(), timing=timing, fixed_seed=seed)

    def adopt(self, settings: Settings) -> None:
        """Put new settings into effect. It blocks, so it is not for the frame loop."""
        old, self.settings = self.settings, settings
        self.caretaker.notify("settings", [])
        self.timing.configure(settings.display.void_on, settings.display.allow_fallback)
        if settings.keypad != old.keypad:
            self.reopen_keypads(settings.keypad)
        self.load_files()

    def load_files(self) -> None:
        """Read the logo and the languages, which lie beside the settings file. It blocks."""
        settings, folder = self.settings, self.caretaker.places.config.parent
        self.caretaker.backups.keep_trials_days = settings.storage.keep_trials_days
        problems = []
        try:
            self.logo = load_logo(folder / settings.look.logo) if settings.look.logo else None
        except BadInputError as error:
            problems.append(str(error))
        problems += self.languages.load(settings.visitor.languages, folder / "languages")
        self.caretaker.notify("files", problems)
