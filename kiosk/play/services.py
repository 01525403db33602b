"""The parts that outlive any visit."""

import secrets
from dataclasses import dataclass

from hardware.clock import Clock
from hardware.keypads.hub import Keypads
from kiosk.records.recorder import Recorder
from kiosk.settings.model import Settings
from kiosk.timing.policy import TimingPolicy
from kiosk.trace import Trace


@dataclass
class Services:
    settings: Settings
    clock: Clock
    keypads: Keypads
    records: Recorder
    timing: TimingPolicy
    trace: Trace
    fixed_seed: int | None = None

    def new_seed(self) -> int:
        # 48 bits survive a spreadsheet and a JSON reader as a whole number.
        return secrets.randbits(48) if self.fixed_seed is None else self.fixed_seed
