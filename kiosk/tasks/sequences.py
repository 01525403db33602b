"""Digit sequences with no patterns that would make them easier to hold."""

from itertools import pairwise

from kiosk.tasks.draws import Draws

_DIGITS = "0123456789"


def digit_sequence(draws: Draws, length: int, previous: str = "") -> str:
    """Draw `length` digits, never the same sequence as `previous`.

    Digits come from sets of ten without replacement. No two neighbours are equal and no three
    run consecutively up or down. A draw that breaks a rule is thrown away whole, which leaves
    every allowed sequence equally likely.
    """
    if length < 1:
        raise ValueError(f"a sequence has at least one digit, not {length}")
    while True:
        sequence = _from_sets(draws, length)
        if sequence != previous and not _has_pattern(sequence):
            return sequence


def _from_sets(draws: Draws, length: int) -> str:
    sets = (draws.sample(_DIGITS, min(10, length - done)) for done in range(0, length, 10))
    return "".join(digit for one_set in sets for digit in one_set)


def _has_pattern(sequence: str) -> bool:
    steps = [int(b) - int(a) for a, b in pairwise(sequence)]
    return 0 in steps or any(a == b and abs(a) == 1 for a, b in pairwise(steps))
