import math

import pytest

from kiosk.tasks.paired import paired_difference


@pytest.mark.parametrize(
    ("pairs", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (30, 2.045), (60, 2.001)]
)
def test_the_interval_agrees_with_printed_tables_of_t(pairs, t):
    found = paired_difference([(6 + 2 * (n % 2), 5) for n in range(pairs)])
    reach = t / math.sqrt(pairs - 1)
    assert found.interval == pytest.approx((2 - reach, 2 + reach), abs=0.001)


def test_too_few_pairs():
    assert (paired_difference([]), paired_difference([(7, 5)]).interval) == (None, None)
