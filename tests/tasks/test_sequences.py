from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from kiosk.tasks.draws import Draws
from kiosk.tasks.sequences import digit_sequence


@given(st.integers(), st.integers(1, 20))
def test_sequences_follow_every_rule(seed, length):
    draws, previous = Draws(seed), ""
    for _ in range(8):
        sequence = digit_sequence(draws, length, previous)
        assert len(sequence) == length
        assert sequence != previous
        for one_set in (sequence[:10], sequence[10:]):
            assert len(set(one_set)) == len(one_set)
        assert not any(digit * 2 in sequence for digit in "0123456789")
        for run in ("0123456789"[start : start + 3] for start in range(8)):
            assert run not in sequence
            assert run[::-1] not in sequence
        previous = sequence


def test_a_seed_gives_these_sequences_for_good():
    draws = Draws(1)
    assert [digit_sequence(draws, length) for length in (3, 7, 20)] == [
        "916",
        "8532019",
        "56017982439281746350",
    ]


def test_each_digit_is_about_as_likely_as_any_other_to_come_first():
    draws = Draws(7)
    firsts = Counter(digit_sequence(draws, 4)[0] for _ in range(5000))
    assert len(firsts) == 10
    assert all(420 < count < 580 for count in firsts.values())
