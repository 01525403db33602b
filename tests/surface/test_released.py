"""Every public name of the last release can still be imported, and called as it was."""

import inspect
import pkgutil
import re
from collections import defaultdict
from pathlib import Path

import pytest

from tests.surface.record import outline

RELEASED = defaultdict(list)
for line in Path(__file__).with_name("released.txt").read_text().splitlines():
    RELEASED[line.split(":")[0]].append(re.fullmatch(r"([^(]*)(.*)", line).groups())


def takes_every_call_of(old, function):
    """Whether `function` takes the fewest and the most arguments of `old`, in the same places."""
    before = inspect.signature(eval(f"lambda {old[1:-1].replace('=', '=None')}: None"))
    now = inspect.signature(function)
    starred = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD
    given = before.parameters.values()
    named = [one for one in given if one.kind not in starred]
    by_place = [one.name for one in named if one.kind is not one.KEYWORD_ONLY]
    only_by_place = [one.name for one in named if one.kind is one.POSITIONAL_ONLY]
    try:
        for chosen in (named, [one for one in named if one.default is one.empty]):
            now.bind(*only_by_place, **{o.name: 0 for o in chosen if o.name not in only_by_place})
        now.bind_partial(*by_place)
    except TypeError:
        return False
    kinds_now = {one.kind for one in now.parameters.values()}
    return list(now.parameters)[: len(by_place)] == by_place and all(
        one.kind in kinds_now for one in given if one.kind in starred
    )


@pytest.mark.parametrize("module", RELEASED)
def test_its_names_and_parameters_are_all_there(module):
    for name, parameters in RELEASED[module]:
        found = pkgutil.resolve_name(name)
        if parameters:
            assert takes_every_call_of(parameters, found), f"{name}{parameters} is {outline(found)}"


@pytest.mark.parametrize(
    ("function", "fits"),
    [
        (lambda a, b=1, new=2: None, True),
        (lambda a, b: None, False),
        (lambda a, renamed=1: None, False),
        (lambda a, new=2, b=1: None, False),
        (lambda a, *, b=1: None, False),
        (lambda a, b=1, *, new: None, False),
    ],
)
def test_the_check_knows_a_break_from_an_addition(function, fits):
    assert takes_every_call_of("(a, b=)", function) is fits
