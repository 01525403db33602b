"""One person's stay. Everything about a visitor is kept here, and dropped with it."""

from kiosk.play.services import Services
from kiosk.play.session import Session
from kiosk.records.summary import Summary
from kiosk.tasks.game import Ending, Game

_MOST_REMEMBERED = 50


class Visit:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.digit_span = services.settings.digit_span  # The Advanced screen changes this copy.
        self._sessions: list[Session] = []

    @property
    def summaries(self) -> list[Summary]:
        """This visit's games, the newest first."""
        return [session.summary for session in reversed(self._sessions) if session.summary]

    @property
    def in_game(self) -> bool:
        return bool(self._sessions) and self._sessions[-1].ending is None

    def begin(self, task: str, game: Game) -> Session:
        session = Session(self.services, task, game)
        self._sessions = [*self._sessions[1 - _MOST_REMEMBERED :], session]
        return session

    def end(self, ending: Ending) -> None:
        """Save a game that is still in play."""
        if self._sessions:
            self._sessions[-1].end(ending)
