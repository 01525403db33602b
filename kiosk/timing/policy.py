"""What the kiosk does about a display that keeps spoiling trials."""

from kiosk.timing.flips import Calibration, VoidRule

VOIDS_TO_END_SESSION = 3
_SESSIONS_TO_FALL_BACK = 3


class TimingPolicy:
    """Holds the calibration and the void rule in force, until the kiosk restarts."""

    def __init__(self, rule: VoidRule, may_fall_back: bool) -> None:
        self.calibration: Calibration | None = None  # None: measure before the next presentation.
        self.fell_back: bool = False
        self._failed_sessions = 0
        self.configure(rule, may_fall_back)

    def configure(self, rule: VoidRule, may_fall_back: bool) -> None:
        self._rule = rule
        self._may_fall_back = may_fall_back
        self.fell_back &= may_fall_back

    @property
    def rule(self) -> VoidRule:
        return VoidRule.LATE_CHANGE if self.fell_back else self._rule

    def display_failed(self) -> bool:
        """A session ended on voids. True if that made the kiosk fall back to the milder rule."""
        self.calibration = None
        self._failed_sessions += 1
        if self.rule is VoidRule.LATE_CHANGE or not self._may_fall_back:
            return False
        self.fell_back = self._failed_sessions >= _SESSIONS_TO_FALL_BACK
        return self.fell_back

    def display_worked(self) -> None:
        """A session in which a trial was shown whole ended some other way."""
        self._failed_sessions = 0
