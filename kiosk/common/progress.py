"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], None]  # Given the share that is done, from 0 to 1.


def unwatched(share: float) -> None:
    pass


def part(progress: Progress, start: float, end: float) -> Progress:
    """For one step, which takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))
