import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from kiosk.tasks.alignment import align
from kiosk.tasks.tallies import tally_lengths, tally_positions

digits = st.text("01234", max_size=12)


@pytest.mark.parametrize(
    ("expected", "answer", "operations"),
    [
        ("5078", "9507", "intrusion match match match omission"),
        ("507829", "508729", "match match transposition match match"),
        ("123", "123", "match match match"),
        ("123", "143", "match substitution match"),
        ("11", "1", "omission match"),  # Walking back, a match comes first,
        ("121", "212", "substitution transposition"),  # a transposition before the other edits,
        ("12", "3", "omission substitution"),  # a substitution before an omission,
        ("1212", "2121", "transposition transposition"),
        ("123123", "312312", "intrusion match match match match match omission"),
        ("", "", ""),
    ],
)
def test_operations(expected, answer, operations):
    assert list(align(expected, answer).operations) == operations.split()


def test_the_worked_example_costs_two_with_its_intrusion_before_position_one():
    result = align("5078", "9507")
    assert result.cost == 2
    assert [(step.operation, step.position) for step in result.errors] == [
        ("intrusion", 1),
        ("omission", 4),
    ]


def test_nothing_is_edited_twice():
    assert align("31", "123").cost == 3


@given(digits, digits)
def test_cost_is_the_optimal_one_and_the_steps_spell_both_strings(expected, answer):
    result = align(expected, answer)
    assert result.cost == OSA.distance(expected, answer)
    assert "".join(step.expected for step in result.steps) == expected
    assert "".join(step.answered for step in result.steps) == answer


@given(st.lists(st.tuples(st.text("0123", min_size=1, max_size=8), digits), max_size=6))
def test_every_position_is_tested_once_for_each_list_that_reaches_it(pairs):
    positions = tally_positions(tally_lengths(align(*pair) for pair in pairs))
    assert [row.tested for row in positions] == [
        sum(len(expected) > index for expected, _ in pairs)
        for index in range(max((len(expected) for expected, _ in pairs), default=0))
    ]


def test_a_transposition_marks_two_positions_and_intrusions_stand_apart():
    pairs = [("1234", "1324"), ("5078", "9507"), ("5078", "0789")]
    (tally,) = tally_lengths(align(*pair) for pair in pairs)
    assert tally.transposed == (0, 1, 1, 0)
    assert tally.omitted == (1, 0, 0, 1)
    assert tally.correct == (2, 2, 2, 2)
    assert (tally.intruded_before, tally.intruded_after_last) == ((1, 0, 0, 0), 1)
