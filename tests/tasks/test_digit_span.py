import pytest

from kiosk.tasks.digit_span import DigitSpan, Rules
from kiosk.timing.frames import planned_onsets


def play(game, script):
    """+ is a right answer, - a miss and v a void."""
    for move in script:
        shown = "".join(phase.text for phase in game.begin() if phase.kind == "item")
        expected = shown[::-1] if game.rules.backward else shown
        if move == "v":
            game.void()
        else:
            game.answer(expected if move == "+" else expected[:-1])
    return game


def test_the_worked_example():
    game = play(DigitSpan(Rules(backward=True, start_length=3), seed=1), "+-+-v-")
    assert [(t.number, t.length, t.attempt, t.result) for t in game.ledger] == [
        (1, 3, 1, "correct"),
        (2, 4, 1, "missed"),
        (3, 4, 2, "correct"),
        (4, 5, 1, "missed"),
        (5, 5, 2, "voided"),
        (6, 5, 2, "missed"),
    ]
    assert (game.score.span, game.score.correct, game.score.counted) == (4, 2, 5)
    assert (game.ending, game.misses, game.length) == ("misses", 2, 5)
    assert game.ledger[4].shown != game.ledger[5].shown


def test_a_trial_is_a_fixation_then_each_digit_and_its_blank():
    phases = DigitSpan(Rules(rate_ms=700, start_length=2), seed=1).begin()
    assert [(phase.kind, phase.duration_ms) for phase in phases] == [
        ("fixation", 500), ("item", 500), ("blank", 200), ("item", 500), ("blank", 200),
    ]  # fmt: skip


def test_default_start_lengths():
    assert [DigitSpan(Rules(backward), 1).length for backward in (False, True)] == [3, 2]


@pytest.mark.parametrize("allowed", range(4))
def test_one_miss_over_the_allowance_ends_the_game_with_no_span(allowed):
    game = play(DigitSpan(Rules(misses_allowed=allowed), 1), "-" * allowed)
    assert game.ending is None
    assert play(game, "-").ending == "misses"
    assert game.score.span is None


def test_right_at_twenty_is_the_ceiling():
    game = play(DigitSpan(Rules(start_length=12), 1), "+" * 8)
    assert game.ending is None
    assert (play(game, "+").ending, game.score.span) == ("ceiling", 20)


def test_a_leading_zero_counts():
    seed = next(s for s in range(99) if DigitSpan(Rules(), s).begin()[1].text == "0")
    game = DigitSpan(Rules(), seed)
    shown = "".join(phase.text for phase in game.begin()[1:])
    assert game.answer(shown[1:]).result == "missed"


def test_going_backward_the_digit_seen_last_is_position_one():
    game = DigitSpan(Rules(backward=True, start_length=4), 1)
    shown = "".join(phase.text for phase in game.begin()[1:])
    game.answer(shown[::-1][1:])
    assert game.score.tallies[0].omitted == (1, 0, 0, 0)


def test_seed_and_progression_fix_every_sequence():
    def shown(seed):
        return [trial.shown for trial in play(DigitSpan(Rules(), seed), "+v-+--").ledger]

    assert shown(5) == shown(5) != shown(6)


@pytest.mark.parametrize("answer", ["", "1234", "1a", "٣"])
def test_an_answer_has_one_to_length_digits(answer):
    game = DigitSpan(Rules(), 1)
    game.begin()
    with pytest.raises(ValueError, match="1 to 3 digits"):
        game.answer(answer)


@pytest.mark.parametrize("bad", [{"rate_ms": 399}, {"start_length": 13}, {"misses_allowed": -1}])
def test_a_bad_rule_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        Rules(**bad)


def test_the_staircase_example():
    game = play(DigitSpan(Rules(procedure="staircase"), 1), "++++-+--++v----")
    assert [t.length for t in game.ledger if t.answer] == [3, 4, 5, 6, 7, 7, 8, 8, 7, 8, 9, 9, 8, 8]
    assert (game.ending, game.score.span) == ("completed", 8)
    assert game.score.details == {"mean_span": 7.37, "span_before_double_miss": 7}


def test_the_staircase_stays_within_1_and_20():
    top = play(DigitSpan(Rules(start_length=12, procedure="staircase"), 1), "+" * 14)
    assert [trial.length for trial in top.ledger[-6:]] == [20] * 6
    bottom = DigitSpan(Rules(procedure="staircase"), 1)
    while not bottom.ending:
        bottom.answer(str((int(bottom.begin()[1].text) + 1) % 10))
    assert (bottom.ledger[-1].length, bottom.score.span, bottom.score.details) == (
        1,
        None,
        {},
    )


@pytest.mark.parametrize("length", range(2, 13))
@pytest.mark.parametrize("rate", [800, 1000, 1115])
def test_groups_keep_their_planned_start_and_the_trial_its_length(rate, length):
    phases = DigitSpan(Rules(rate_ms=rate, start_length=length, grouped=True), 1).begin()
    onsets = planned_onsets(phases)
    assert onsets[1:-1:2] == [
        500 + n // 3 * 3 * rate + n % 3 * round(0.7 * rate) for n in range(length)
    ]
    assert onsets[-1] == 500 + length * rate


def test_fast_digits_cannot_be_grouped():
    with pytest.raises(ValueError, match="800"):
        Rules(rate_ms=799, grouped=True)
