"""Digit span, forward and backward."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from kiosk.tasks.alignment import Alignment, align
from kiosk.tasks.draws import Draws
from kiosk.tasks.game import Ending, Phase, PhaseKind, Score, TrialResult
from kiosk.tasks.sequences import digit_sequence
from kiosk.tasks.tallies import tally_lengths

CEILING = 20
LIMITS = {"rate_ms": (400, 3000), "start_length": (2, 12), "misses_allowed": (0, 3)}
_FIXATION_MS = 500
_BLANK_MS = 200


@dataclass(frozen=True)
class Rules:
    backward: bool = False
    rate_ms: int = 1000
    start_length: int | None = None  # None: 3 forward, 2 backward.
    misses_allowed: int = 1

    def __post_init__(self) -> None:
        for name, (lowest, highest) in LIMITS.items():
            value = getattr(self, name)
            if value is not None and not lowest <= value <= highest:
                raise ValueError(f"{name} must be from {lowest} to {highest}, not {value}")

    @property
    def first_length(self) -> int:
        return self.start_length or (2 if self.backward else 3)


@dataclass(frozen=True)
class Trial:
    """A row of the ledger. A trial with no answer is voided."""

    number: int
    attempt: int
    shown: str
    expected: str
    answer: str | None = None

    @property
    def length(self) -> int:
        return len(self.shown)

    @property
    def result(self) -> TrialResult:
        if self.answer is None:
            return TrialResult.VOIDED
        return TrialResult.CORRECT if self.answer == self.expected else TrialResult.MISSED

    @cached_property
    def alignment(self) -> Alignment | None:
        return None if self.answer is None else align(self.expected, self.answer)


class DigitSpan:
    """One game: `begin` a trial, then `answer` or `void` it, until there is an `ending`."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.length = rules.first_length
        self.misses = 0
        self.ledger: list[Trial] = []
        self.ending: Ending | None = None
        self._draws = Draws(seed)
        self._open: Trial | None = None

    def begin(self) -> tuple[Phase, ...]:
        """Draw the next trial's digits, and say how to show them."""
        if self.ending or self._open:
            raise RuntimeError("a trial cannot begin now")
        previous = self.ledger[-1].shown if self.ledger else ""
        shown = digit_sequence(self._draws, self.length, previous)
        expected = shown[::-1] if self.rules.backward else shown
        self._open = Trial(len(self.ledger) + 1, self.misses + 1, shown, expected)
        phases = [Phase(PhaseKind.FIXATION, _FIXATION_MS, "+")]
        for digit in shown:
            phases.append(Phase(PhaseKind.ITEM, self.rules.rate_ms - _BLANK_MS, digit))
            phases.append(Phase(PhaseKind.BLANK, _BLANK_MS))
        return tuple(phases)

    def answer(self, digits: str) -> Trial:
        if not (digits.isascii() and digits.isdigit() and len(digits) <= self.length):
            raise ValueError(f"an answer has 1 to {self.length} digits, not {digits!r}")
        trial = self._close(digits)
        if trial.result is TrialResult.MISSED:
            self.misses += 1
            if self.misses > self.rules.misses_allowed:
                self.ending = Ending.MISSES
        elif self.length == CEILING:
            self.ending = Ending.CEILING
        else:
            self.length += 1
            self.misses = 0
        return trial

    def void(self) -> None:
        self._close(None)

    @property
    def open_length(self) -> int | None:
        return self._open.length if self._open else None

    @property
    def conditions(self) -> Mapping[str, int | str]:
        return {
            "rate_ms": self.rules.rate_ms,
            "start_length": self.rules.first_length,
            "misses_allowed": self.rules.misses_allowed,
            "procedure": "classic",
            "grouping": "none",
            "modality": "visual",
        }

    @property
    def score(self) -> Score:
        tallies = tally_lengths(trial.alignment for trial in self.ledger if trial.alignment)
        return Score(
            span=max((tally.length for tally in tallies if tally.exact), default=None),
            correct=sum(tally.exact for tally in tallies),
            counted=sum(tally.trials for tally in tallies),
            tallies=tallies,
        )

    def _close(self, answer: str | None) -> Trial:
        if self._open is None:
            raise RuntimeError("no trial has begun")
        self.ledger.append(replace(self._open, answer=answer))
        self._open = None
        return self.ledger[-1]
