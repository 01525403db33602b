from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.tasks.digit_span import DigitSpan, Rules
from kiosk.tasks.game import FIXATION, Ending, GridStimulus
from kiosk.tasks.pattern import Pattern

SEEDS = st.integers(0, 2**63)


def play(game, script):
    """+ is a right answer, - a miss and v a void."""
    for move in script:
        if game.ending:
            break
        game.begin()
        if move == "v":
            game.void()
        else:
            game.answer(game.open.expected if move == "+" else "1")
    return game


def test_after_the_cross_each_square_is_lit_for_800_ms_and_the_grid_is_dark_for_200():
    game = Pattern(7)
    cross, *rest = game.begin()
    first, second = game.open.shown
    assert cross == FIXATION
    assert [(phase.kind, phase.duration_ms, phase.text, phase.shown) for phase in rest] == [
        ("item", 800, first, GridStimulus(first)),
        ("blank", 200, "", GridStimulus()),
        ("item", 800, second, GridStimulus(second)),
        ("blank", 200, "", GridStimulus()),
    ]


@given(SEEDS, st.text("+-v", max_size=13))
def test_it_progresses_and_scores_as_classic_digit_span_does(seed, script):
    def course(game):
        rows = [(trial.length, trial.attempt, trial.result) for trial in game.ledger]
        return rows, game.ending, game.score.span, game.score.correct, game.score.counted

    digits = DigitSpan(Rules(start_length=2), seed)
    assert course(play(Pattern(seed), script)) == course(play(digits, script))


@given(SEEDS)
def test_no_square_returns_before_all_nine_are_used_or_twice_running(seed):
    game = play(Pattern(seed), "v-+" * 14)
    assert (game.ending, game.score.span) == (Ending.CEILING, 15)
    for trial in game.ledger:
        sets = trial.shown[:9], trial.shown[9:]
        assert len(trial.shown) == trial.length
        assert all(len(set(one)) == len(one) and "0" not in one for one in sets)
        assert all(a != b for a, b in pairwise(trial.shown))
    assert all(a.shown != b.shown for a, b in pairwise(game.ledger))


def test_a_seed_fixes_the_paths():
    assert [trial.shown for trial in play(Pattern(1), "+++").ledger] == ["54", "128", "8132"]


@pytest.mark.parametrize("answer", ["", "0", "123", "a", "\N{FULLWIDTH DIGIT ONE}"])
def test_an_answer_is_one_square_or_more_up_to_the_length(answer):
    game = Pattern(1)
    game.begin()
    with pytest.raises(ValueError, match="1 to 2 keys"):
        game.answer(answer)
