"""How the benchmarks sum up and print what they measure."""

from statistics import median, quantiles


def spread(values, places):
    if not values:
        return "none"
    return f"{median(values):.{places}f} ({min(values):.{places}f} to {max(values):.{places}f})"


def p99(values):
    return quantiles(values, n=100, method="inclusive")[98]


def middle_and_tail(values):
    return f"{median(values):.1f} / {p99(values):.1f}" if values else "none"
