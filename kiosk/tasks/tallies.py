"""Where in a list the errors fall, counted without keeping any digits."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from kiosk.tasks.alignment import Alignment, Operation


@dataclass(frozen=True)
class LengthTally:
    """The counted trials of one length. Each tuple has a count for each position."""

    length: int
    trials: int
    exact: int
    correct: tuple[int, ...]
    substituted: tuple[int, ...]
    omitted: tuple[int, ...]
    transposed: tuple[int, ...]
    intruded_before: tuple[int, ...]
    intruded_after_last: int


@dataclass(frozen=True)
class PositionTally:
    """One position, over every length that reaches it."""

    position: int
    correct: int
    substituted: int
    omitted: int
    transposed: int
    intruded_before: int

    @property
    def tested(self) -> int:
        return self.correct + self.substituted + self.omitted + self.transposed


def tally_lengths(alignments: Iterable[Alignment]) -> tuple[LengthTally, ...]:
    """Tally answers by the length of what was expected, shortest first."""
    groups: dict[int, list[Alignment]] = {}
    for alignment in alignments:
        length = sum(len(step.expected) for step in alignment.steps)
        groups.setdefault(length, []).append(alignment)
    return tuple(_tally(length, groups[length]) for length in sorted(groups))


def tally_positions(lengths: tuple[LengthTally, ...]) -> tuple[PositionTally, ...]:
    rows = []
    for index in range(max((tally.length for tally in lengths), default=0)):
        reaching = [tally for tally in lengths if tally.length > index]
        rows.append(
            PositionTally(
                position=index + 1,
                correct=sum(tally.correct[index] for tally in reaching),
                substituted=sum(tally.substituted[index] for tally in reaching),
                omitted=sum(tally.omitted[index] for tally in reaching),
                transposed=sum(tally.transposed[index] for tally in reaching),
                intruded_before=sum(tally.intruded_before[index] for tally in reaching),
            )
        )
    return tuple(rows)


def _tally(length: int, alignments: list[Alignment]) -> LengthTally:
    counts = {operation: [0] * (length + 1) for operation in Operation}
    for alignment in alignments:
        for step in alignment.steps:
            counts[step.operation][step.position - 1] += 1
            if step.operation is Operation.TRANSPOSITION:
                counts[step.operation][step.position] += 1
    return LengthTally(
        length=length,
        trials=len(alignments),
        exact=sum(alignment.cost == 0 for alignment in alignments),
        correct=tuple(counts[Operation.MATCH][:length]),
        substituted=tuple(counts[Operation.SUBSTITUTION][:length]),
        omitted=tuple(counts[Operation.OMISSION][:length]),
        transposed=tuple(counts[Operation.TRANSPOSITION][:length]),
        intruded_before=tuple(counts[Operation.INTRUSION][:length]),
        intruded_after_last=counts[Operation.INTRUSION][length],
    )


class PositionCurves:
    """The serial-position curve for each length, pooled over any number of games."""

    def __init__(self) -> None:
        self.lists: Counter[int] = Counter()
        self._right: dict[int, list[int]] = {}  # By length, a count for each position.

    def add(self, tallies: Iterable[LengthTally]) -> None:
        by_length = defaultdict(list)
        for tally in tallies:
            by_length[tally.length].append(tally)
        for length, alike in by_length.items():
            self.lists[length] += sum([tally.trials for tally in alike])
            counts = [self._right.get(length, [0] * length), *[tally.correct for tally in alike]]
            self._right[length] = list(map(sum, zip_longest(*counts, fillvalue=0)))[:length]

    def commonest(self, count: int, shortest: int = 5) -> list[int]:
        """The lengths tried most, shortest first. Short lists have no middle, so they come last."""
        lengths = sorted(self.lists, key=lambda n: (n < shortest, -self.lists[n], -n))
        return sorted(lengths[:count])

    def shares(self, length: int) -> list[float]:
        return [right / self.lists[length] for right in self._right[length]]
