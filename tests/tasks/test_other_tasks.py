import re
from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.tasks import nicknames
from kiosk.tasks.arcade import Arcade, points_for
from kiosk.tasks.draws import Draws
from kiosk.tasks.number_memory import NumberMemory
from kiosk.tasks.operation_span import OperationSpan, letter_score
from kiosk.tasks.profile import Measures, composite, index, percentile
from kiosk.tasks.standing import percent_beaten
from kiosk.tasks.symbol_speed import SYMBOLS, SymbolSpeed

seeds = st.integers(0, 2**48)


@given(seeds)
def test_number_memory_shows_n_digits_with_no_leading_zero_for_the_stated_time(seed):
    game, times = NumberMemory(seed), {}
    while not game.ending:
        shown = game.begin()[0]
        assert re.fullmatch(rf"[1-9]\d{{{game.level - 1}}}", shown.text)
        times[game.level] = shown.duration_ms
        game.answer(shown.text)
    assert [times[level] for level in (1, 7, 20)] == [1500, 4500, 11_000]
    assert (game.ending, game.score.span) == ("ceiling", 40)


def test_number_memory_marks_by_position_and_missing_level_one_is_span_zero():
    game = NumberMemory(1)
    game.begin()
    assert game.answer("").marks.operations == ("omission",)
    assert (game.ending, game.score.span) == ("misses", 0)
    game = NumberMemory(4)
    game.level = 3
    number = game.begin()[0].text
    assert len(set(number)) == 3
    assert game.answer(number[2] + number).marks.operations == ("substitution",) * 3 + (
        "intrusion",
    )


@pytest.mark.parametrize(
    ("expected", "answer", "score"),
    [
        ("BKR", "BRK", 33),
        ("BKR", "BKRX", 67),
        ("BKR", "BK", 67),
        ("BKR", "BKR", 100),
        ("BKR", "BXXXXX", 0),
        ("BCDFGHJK", "B", 13),
    ],
)
def test_letter_scores(expected, answer, score):
    assert letter_score(expected, answer) == score


@given(seeds, st.integers(1, 8))
def test_an_operation_span_round(seed, level):
    game = OperationSpan(level, seed)
    game.begin()
    letters = [step.letter[0].text for step in game.steps]
    assert len(set(letters)) == len(letters) == level + 2
    on_keys = [game.keys[digit] for digit in "1234567890"]
    assert on_keys == sorted(set(on_keys))
    assert set(letters) <= set(on_keys) <= set("BCDFGHJKLMNPQRSTVWXZ")
    for step in game.steps:
        a, sign, b, claimed = re.fullmatch(
            r"([2-9]) (.) ([2-9]) = (\d+)", step.equation.text
        ).groups()
        error = abs((int(a) + int(b) if sign == "+" else int(a) * int(b)) - int(claimed))
        assert (error == 0) == step.is_right
        assert error <= max(int(a), int(b))
        assert (step.equation.duration_ms, step.letter[0].duration_ms) == (6000 - 250 * level, 900)
    assert abs(2 * sum(step.is_right for step in game.steps) - len(letters)) <= 1


def play_arcade(task, script, seed=1):
    game = Arcade(task, True, seed)
    for move in script:
        game.begin()
        game.void() if move == "v" else game.answer(game.open.expected if move == "+" else "0")
    return game


def test_arcade_points_lives_and_streaks():
    assert play_arcade("arcade-digits", "+++").points == 155
    assert play_arcade("arcade-digits", "+v+v+").points == 155
    game = play_arcade("arcade-digits", "++-+--")
    assert (game.points, game.score.span, game.ending) == (30 + 50 + 50, 5, "misses")
    assert [points_for(3, 2), points_for(14, 9), points_for(14, 12)] == [38, 420, 420]


@pytest.mark.parametrize(
    ("task", "first", "top"),
    [("arcade-digits", 3, 14), ("arcade-reverse", 2, 12), ("arcade-pointers", 2, 7)],
)
def test_passing_the_top_level_ends_an_arcade_game(task, first, top):
    game = play_arcade(task, "+" * (top - first + 1))
    assert (game.ledger[0].length, game.score.span, game.ending) == (first, top, "ceiling")
    assert task != "arcade-reverse" or all(t.expected == t.shown[::-1] for t in game.ledger)


@given(seeds, st.integers(2, 7))
def test_pointers_agrees_with_python_itself(seed, level):
    game = Arcade("arcade-pointers", False, seed)
    game.level = level
    phases = game.begin()[1:]
    lines, values = [phase.text for phase in phases[::2]], {}
    for number, line in enumerate(lines):
        before = dict(values)
        exec(line, {}, values)
        assert line[0] != line[-1]
        assert number < level or line[-1].isalpha() or before != values
    assert "".join(str(values[name]) for name in sorted(values)) == game.open.expected
    assert [phase.duration_ms for phase in phases] == [1300, 300] * level + [1700, 300] * (
        level + 1
    )


def test_about_55_percent_of_updates_are_copies():
    games = [Arcade("arcade-pointers", False, seed) for seed in range(1000)]
    copies = sum(phase.text[-1:].isalpha() for game in games for phase in game.begin())
    assert copies / 3000 == pytest.approx(0.55, abs=0.03)


@given(seeds, st.integers(0, 130), st.integers(0, 60))
def test_symbol_speed_is_right_less_wrong_within_limits(seed, right, wrong):
    game, asked = SymbolSpeed(seed), []
    game.begin()
    for is_right in [True] * right + [False] * wrong:
        asked.append(game.symbol)
        game.respond(game.wanted if is_right else "0")
    game.finish()
    assert sorted(game.key.values()) == sorted(SYMBOLS)
    assert all(a != b for a, b in pairwise(asked))
    assert game.score.points == max(0, min(100, right - wrong))


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ((6, 4, 48, 1), (21.1, 94, 34)),
        ((7, 5, 55, 1), (25.15, 108, 70)),
        ((9, 7, 72, 0), (34.2, 132, 98)),
    ],
)
def test_the_profiles_known_points(values, expected):
    total = composite(*values)
    assert (total, index(total), percentile(index(total))) == expected


def test_the_index_is_continued_at_both_ends_and_kept_within_limits():
    assert [index(total) for total in (0, 17.05, 23.125, 38.725, 75)] == [50, 80, 101, 144, 150]
    assert composite(forward=7, backward=5, age_factor=3) == 23.4


@pytest.mark.parametrize(
    "measures", [Measures("14-17", 7, 5), Measures(None, 7, 5), Measures("26-40", 7, None)]
)
def test_there_is_no_index_under_18_with_no_age_or_with_a_span_missing(measures):
    assert measures.composite is None


def test_a_percentile_needs_thirty_and_counts_a_tie_as_half():
    assert percent_beaten({5: 29}, 5) is None
    assert percent_beaten({5: 30}, 5) == 50
    assert [percent_beaten({4: 10, 5: 21, 6: 9, 9: 1}, own) for own in (4, 5, 9)] == [11, 50, 100]


def test_near_copies_are_the_same_name():
    assert (
        nicknames.name_key("Brisk Koala")
        == nicknames.name_key("br1sk_k0ala")
        != nicknames.name_key("Brisk Koalas")
    )


def test_every_generated_pair_is_inoffensive_and_unlike_the_others():
    pairs = [f"{a} {b}" for a, b in product(nicknames.ADJECTIVES, nicknames.ANIMALS)]
    assert [name for name in pairs if nicknames.is_offensive(name)] == []
    assert Counter(map(nicknames.name_key, pairs)).most_common(1)[0][1] == 1


@given(seeds, st.integers(2, 8))
def test_a_generated_name_fits_and_has_no_bad_number(seed, digits):
    name = nicknames.draw_name(Draws(seed), digits)
    assert re.fullmatch(rf"[A-Z][a-z]+ [A-Z][a-z]+ \d{{{digits}}}", name)
    assert len(name) <= 24
    assert not re.search("69|88|14|18|420|666", name)


@pytest.mark.parametrize(
    "name", ["sh1t", "S-h-i-i-t", "Big Ass", "a55", "Scheiße", "mierda 7", "max88"]
)
def test_the_filter_sees_through_disguises(name):
    assert nicknames.is_offensive(name)


@pytest.mark.parametrize("name", ["Class 4b", "Cassie", "Essex Owl", "Nora", "Titan"])
def test_the_filter_lets_harmless_names_by(name):
    assert not nicknames.is_offensive(name)
