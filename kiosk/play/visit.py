"""One person's stay. Everything about a visitor is kept here, and dropped with it."""

from dataclasses import replace

from kiosk.play.services import Services
from kiosk.play.session import Session, Tags
from kiosk.records.players import Player
from kiosk.records.summary import Summary
from kiosk.tasks.game import Ending, Game
from kiosk.timing.flips import VoidRule
from kiosk.timing.policy import TimingPolicy
from kiosk.trace import Trace
from kiosk.words import use_language

_MOST_REMEMBERED = 50
# Its Pointers round shows a copy outliving its source, and someone who types along with its digits
# meets none of the intro's own keys.
_DEMO_SEED = 26


class Visit:
    def __init__(self, services: Services, recorded: bool = True) -> None:
        settings = services.settings
        self.services = services
        self.digit_span = settings.digit_span  # The Advanced screen changes this copy.
        self.language = settings.visitor.languages[0]
        self.theme = settings.look.theme
        self.reduced_motion = settings.look.reduced_motion
        self.sound_on = settings.sound.enabled
        self.volume = settings.sound.volume
        self.speech = False
        self.idle_s = settings.visitor.idle_s
        self.player = Player()
        self.live = True
        self.level = 1  # Of operation span.
        self._recorded = recorded
        self._sessions: list[Session] = []
        self._first_game_ms: float | None = None

    @property
    def summaries(self) -> list[Summary]:
        """This visit's games, the newest first."""
        return [one.summary for one in reversed(self._sessions) if one.summary and one.recorded]

    @property
    def in_game(self) -> bool:
        return any(session.ending is None for session in self._sessions)

    @property
    def turn_is_over(self) -> bool:
        minutes = self.services.settings.visitor.visit_limit_min
        if not minutes or self._first_game_ms is None:
            return False
        return self.services.clock.ms() - self._first_game_ms >= minutes * 60_000

    def begin(self, task: str, game: Game, tags: Tags, recorded: bool = True) -> Session:
        if self._first_game_ms is None:
            self._first_game_ms = self.services.clock.ms()
        session = Session(self.services, task, game, tags, recorded and self._recorded)
        self._sessions = [*self._sessions[1 - _MOST_REMEMBERED :], session]
        return session

    def end(self, ending: Ending) -> None:
        """Save whatever is still in play: a game, and the profile that it is part of."""
        for session in reversed(self._sessions):
            session.end(ending)

    def speak_language(self, code: str) -> None:
        """From now on, so that words made before the next picture are in it too."""
        self.language = code
        use_language(self.services.languages.catalog(code))

    def for_demo(self) -> "Visit":
        """A pretend visitor, of whom nothing is recorded or traced."""
        timing = TimingPolicy(VoidRule.MISSED_FRAME, may_fall_back=False)
        services = replace(self.services, trace=Trace(), timing=timing, fixed_seed=_DEMO_SEED)
        demo = Visit(services, recorded=False)
        demo.digit_span, demo.live = type(self.digit_span)(), False
        return demo
