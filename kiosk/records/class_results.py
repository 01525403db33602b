"""A class's figures, for its screen and for the report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from kiosk.catalog.lessons import Condition
from kiosk.records.classes import Class
from kiosk.records.summary import Summary
from kiosk.tasks.paired import Difference, paired_difference
from kiosk.tasks.spans import mean_span
from kiosk.tasks.tallies import PositionCurves


class StationResults:
    """For each seat and condition, the first finished game that was not discarded counts."""

    def __init__(self, group: Class, sessions: Iterable[Summary]) -> None:
        self.group = group
        self.conditions = [condition.name for condition in group.plan.conditions]
        self.games: dict[tuple[int, str], Summary] = {}
        self.other_settings = 0  # Games from a kiosk that was set up differently under this code.
        planned = {condition.name: condition for condition in group.plan.conditions}
        firsts: dict[tuple[int, str, str], Summary] = {}
        # Within a kiosk the sequence gives the order, whatever its clock did.
        for game in sorted(sessions, key=lambda game: game.sequence):
            if (
                game.ending.is_finished
                and not game.discarded
                and game.seat
                and game.class_condition
            ):
                if game.class_condition in planned and _as_planned(
                    game, planned[game.class_condition]
                ):
                    firsts.setdefault((game.seat, game.class_condition, game.kiosk_id), game)
                else:
                    self.other_settings += 1
        for (seat, name, _), game in sorted(
            firsts.items(), key=lambda item: (item[1].started_utc, item[0])
        ):
            self.games.setdefault((seat, name), game)

    @property
    def seats(self) -> list[int]:
        return sorted({seat for seat, _ in self.games})

    def score(self, seat: int, condition: str) -> float | None:
        """Mean span where there is one, and otherwise the task's own score. No span is None."""
        game = self.games.get((seat, condition))
        if game is None:
            return None
        scores = game.details.get("mean_span"), game.score_percent, game.points, game.span
        return next((score for score in scores if score is not None), None)

    def scores(self, condition: str) -> list[float]:
        return [score for seat in self.seats if (score := self.score(seat, condition)) is not None]

    def distribution(self, condition: str) -> Counter[int]:
        return Counter(int(score + 0.5) for score in self.scores(condition))

    def mean(self, condition: str) -> float | None:
        return fmean(scores) if (scores := self.scores(condition)) else None

    @property
    def compared(self) -> list[str]:
        """The two conditions whose scores are spans, if there are two."""
        names = [condition.name for condition in self.group.plan.conditions if condition.is_span]
        return names if len(names) == 2 else []

    @property
    def pairs(self) -> list[tuple[float, float]]:
        """The two compared scores of each seat that has both."""
        scores = [
            [self.score(seat, name) for name in self.compared]
            for seat in self.seats
            if self.compared
        ]
        return [(a, b) for a, b in scores if a is not None and b is not None]

    @property
    def difference(self) -> Difference | None:
        return paired_difference(self.pairs)

    def curve(self, condition: str) -> list[float]:
        """The share right at each position, for the length that was tried most, from 5 up."""
        curves = PositionCurves()
        for (_, name), game in self.games.items():
            if name == condition:
                curves.add(game.tallies)
        return next((curves.shares(length) for length in curves.commonest(1)), [])


class WholeClassResults:
    """Pools the counts of every kiosk that ran this lesson under this code."""

    def __init__(self, groups: Sequence[Class]) -> None:
        self.group = groups[0]
        self.conditions = [condition.name for condition in self.group.plan.conditions]
        self.hands: Counter[tuple[str, int]] = Counter()
        self.asked: Counter[tuple[str, int]] = Counter()
        for group in groups:
            for (condition, length), hands in zip(group.plan.series, group.hands, strict=False):
                self.hands[condition.name, length] += hands
                self.asked[condition.name, length] += group.plan.pupils

    def rates(self, condition: str) -> dict[int, float]:
        keys = sorted(key for key in self.asked if key[0] == condition)
        return {key[1]: self.hands[key] / self.asked[key] for key in keys}

    def mean(self, condition: str) -> float | None:
        return mean_span(rates) if (rates := self.rates(condition)) else None

    @property
    def difference(self) -> float | None:
        """The first condition's mean span less the second's, once both have the same lengths."""
        first, second = map(self.rates, self.conditions)
        return (
            mean_span(first) - mean_span(second)
            if first and first.keys() == second.keys()
            else None
        )


def _as_planned(game: Summary, condition: Condition) -> bool:
    wanted = condition.use and condition.use.conditions
    return game.task == condition.task and (
        not wanted or game.conditions == wanted(condition.parameters)
    )
