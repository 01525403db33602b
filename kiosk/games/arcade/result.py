"""How an arcade game went."""

from collections.abc import Callable

from hardware.keypads.keys import Key
from kiosk.common.words import _, ngettext, percentage, whole
from kiosk.games.arcade.names import name_screen
from kiosk.records import leaderboard
from kiosk.records.store import Store
from kiosk.screens.base import Action, Screen
from kiosk.screens.query import Query
from kiosk.screens.visitor import result, tips
from kiosk.screens.visitor.age import band_title
from kiosk.screens.visitor.board import Board
from kiosk.screens.visitor.play import Play
from kiosk.tasks.standing import percent_beaten
from kiosk.ui.charts import bar_chart
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect

_GAMES_CHARTED = 10


class ArcadeResult(result.Result):
    zero = "-"

    def __init__(self, play: Play, again: Callable[[], Screen]) -> None:
        super().__init__(play, again)
        self._beaten = Query[tuple[int | None, int | None]](self.visit, self._ask, (None, None))
        self.queries.append(self._beaten)

    def own_actions(self) -> list[Action]:
        name = Action(Key.FOUR, _("Your name"), lambda: name_screen(self))
        board = Action(Key.THREE, _("Leaderboard"), lambda: Board(self, self.summary.task))
        return [board, name] if self.summary.player_id else [board]

    def figure(self) -> tuple[str, str, str]:
        points = self.summary.points or 0
        title = self.visit.player.name if self.summary.player_id else _("Practice")
        return title, str(points), ngettext("point", "points", points)

    def standing(self) -> str:
        overall, in_band = self._beaten.value
        lines = (
            []
            if overall is None
            else [_("Beats {percent} of players", percent=percentage(overall))]
        )
        if in_band is not None:
            lines.append(
                _(
                    "Beats {percent} of those aged {band}",
                    percent=percentage(in_band),
                    band=band_title(self.summary.age_band),
                )
            )
        return "\n".join(lines)

    def remarks(self) -> list[str]:
        span = self.summary.span
        return [
            _("Highest level passed: {level}", level=span) if span else _("No level passed yet")
        ]

    def lesson(self) -> tuple[str, str]:
        if self.summary.task == "arcade-digits":
            return tips.short_term_memory(), tips.chunking_tip()
        return tips.working_memory(), tips.rehearsal_tip()

    def draw_chart(self, page: Page, area: Rect) -> None:
        """A first Live game among like games here. Otherwise, the player's progress."""
        games = [
            game
            for game in [*self.visit.summaries, *self.visit.player.earlier]
            if game.task == self.summary.task
        ]
        if len(games) == 1 and self.summary.player_id and sum(self.crowd.value.values()) > 1:
            super().draw_chart(page, area)
            return
        bars = [
            (whole(game.points or 0), game.points or 0) for game in reversed(games[:_GAMES_CHARTED])
        ]
        bar_chart(
            page, area, bars, len(bars) - 1, _("Your progress"), _("Points in each game"), _("Now")
        )

    def _ask(self, store: Store) -> tuple[int | None, int | None]:
        summary = self.summary
        own = summary.span or 0, summary.points or 0

        def among(band: str | None) -> int | None:
            players = leaderboard.rivals(store, summary.task, self.visit.player.player_id, band)
            players[own] += 1
            return percent_beaten(players, own)

        if summary.seeded:
            return None, None
        return among(None), among(summary.age_band) if summary.age_band else None
