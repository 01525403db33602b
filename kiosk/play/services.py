"""The parts that outlive any visit."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from hardware.clock import Clock
from hardware.keypads.hub import Keypads
from kiosk.records.recorder import Recorder
from kiosk.settings.model import KeypadSettings, Settings
from kiosk.timing.policy import TimingPolicy
from kiosk.trace import Trace
from kiosk.upkeep.caretaker import Caretaker


@dataclass
class Services:
    settings: Settings
    clock: Clock
    keypads: Keypads
    records: Recorder
    timing: TimingPolicy
    trace: Trace
    caretaker: Caretaker
    reopen_keypads: Callable[[KeypadSettings], None]
    fixed_seed: int | None = None

    @property
    def today(self) -> date | None:
        """None while the clock cannot be trusted."""
        return self.clock.now().date() if self.clock.trusted else None

    @property
    def needs_staff(self) -> bool:
        return (
            self.caretaker.needs_staff
            or self.timing.fell_back
            or any(pad.fault for pad in self.keypads.pads)
        )

    def adopt(self, settings: Settings) -> None:
        """Put new settings into effect. It may block, so it is not for the frame loop."""
        old, self.settings = self.settings, settings
        self.caretaker.notices.pop("settings", None)
        self.timing.configure(settings.display.void_on, settings.display.allow_fallback)
        if settings.keypad != old.keypad:
            self.reopen_keypads(settings.keypad)

    def new_seed(self) -> int:
        # 48 bits survive a spreadsheet and a JSON reader as a whole number.
        return secrets.randbits(48) if self.fixed_seed is None else self.fixed_seed
