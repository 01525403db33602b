"""A kiosk with made-up records, that touches no device."""

import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hardware.clock import Clock
from hardware.keypads.hub import Keypads
from hardware.keypads.keys import PadStyle
from hardware.sound import Sound
from hardware.sticks import Stick, find_sticks
from kiosk.places import Places
from kiosk.play.services import Services
from kiosk.play.speaker import Speaker
from kiosk.records.classes import Class, save_class
from kiosk.records.export.order import Exported
from kiosk.records.players import Player, claim_name
from kiosk.records.recorder import Recorder
from kiosk.records.store import Store
from kiosk.records.summary import Summary, utc_text
from kiosk.settings.model import Settings
from kiosk.tasks.arcade import LEVELS, points_for
from kiosk.tasks.digit_span import DigitSpan, Rules
from kiosk.tasks.draws import Draws
from kiosk.tasks.game import Ending, PhaseKind
from kiosk.tasks.lessons import LESSONS, Plan
from kiosk.tasks.nicknames import draw_name
from kiosk.timing.flips import Calibration, Grade
from kiosk.timing.policy import TimingPolicy
from kiosk.trace import Trace
from kiosk.upkeep import stick_work
from kiosk.upkeep.caretaker import Caretaker
from kiosk.upkeep.jobs import Job, Work

STATION = Class("20417", Plan("station", "direction", LESSONS["direction"]))
_WHOLE_CLASS = Class(
    "63058", Plan("whole", "grouping", LESSONS["grouping"]), (30, 30, 29, 30, 28, 24, 17, 25)
)

_ABILITIES = (4, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 9)
_STICKS = [Stick("MUSEUM", 16 * 10**9, "", "exfat"), Stick("BLUE", 8 * 10**9, "", "vfat")]
_STICK_RESULTS: dict[object, object] = {
    stick_work.export_to: Exported(Path("gallery-2_2027-03-09_170412"), 1204, 0),
    stick_work.find_exports: ["gallery-2_2027-03-09_170412", "gallery-2_2027-02-02_091530"],
    stick_work.find_settings: [
        stick_work.SettingsFile(
            "settings.toml", 'name = "Gallery 2"\n[digit_span]\nrate_ms = 800', []
        ),
        stick_work.SettingsFile("old/settings.toml", "", ["line 9: rate = 4 is not a setting"]),
    ],
}


class AtOnce(Executor):
    """Runs each job as it is given."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class _Chores(AtOnce):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return super().submit((lambda: _STICKS) if fn is find_sticks else fn, *args, **kwargs)


class _Job(Job[Any]):
    def _start(self, work: Work[Any]) -> None:
        self.share_done = 0.6
        self.outcome.set_result(_STICK_RESULTS.get(getattr(work, "func", None)))


class _Clock(Clock):
    def now(self) -> datetime:
        return datetime(2027, 3, 9, 14, 5).astimezone()


class _Sound(Sound):
    """As on a kiosk with a speaker and espeak-ng, so that their keys are drawn."""

    can_speak = True

    def __init__(self) -> None:
        self.available = False


@contextmanager
def example_services(settings: Settings, config: Path) -> Iterator[Services]:
    """`config` says where a logo and the museum's languages are. Nothing is written there."""
    clock, store, sound = _Clock(), Store.open(":memory:"), _Sound()
    store.claim(None)
    _fill(
        store,
        utc_text(clock.now()),
        (clock.now().utcoffset() or timedelta()) // timedelta(minutes=1),
    )
    with TemporaryDirectory() as data, closing(Recorder(lambda: store, AtOnce())) as records:
        timing = TimingPolicy(settings.display.void_on, may_fall_back=False)
        timing.calibration = Calibration(Grade.VBLANK, 1000 / 60)
        caretaker = Caretaker(Places(config, Path(data)), clock, records, _Chores(), _Job)
        caretaker.notices.clear()
        clock.trusted = True
        speaker = Speaker(sound, AtOnce())
        sound.available = True
        keypads = Keypads([], PadStyle.PHONE)
        services = Services(
            settings, clock, keypads, records, timing, Trace(), caretaker, speaker, lambda _: None
        )
        services.load_files()
        yield services


def _fill(store: Store, now: str, offset_min: int) -> None:
    draws = Draws(1)

    def save(task: str, **fields: Any) -> None:
        usual: dict[str, Any] = {
            "ending": Ending.MISSES,
            "started_utc": now,
            "utc_offset_min": offset_min,
            "kiosk": "Gallery 2",
        }
        store.save(Summary(session_id=str(uuid.uuid4()), task=task, **(usual | fields)))

    def save_span(rules: Rules, **fields: Any) -> None:
        game = _played(rules, draws)
        score = game.score
        counts = {
            "span": score.span,
            "correct": score.correct,
            "counted": score.counted,
            "rank_score": score.rank,
        }
        more = {
            "conditions": dict(game.conditions),
            "tallies": score.tallies,
            "details": dict(score.details),
        }
        save(rules.task, **(counts | more | fields))

    for group in (_WHOLE_CLASS, STATION):
        save_class(store, group)
    for seat in range(1, 25):
        for condition in STATION.plan.order_for(seat)[: 1 if seat == 11 else 2]:
            assert condition.rules
            tags = {"class_code": STATION.code, "seat": seat, "class_condition": condition.name}
            save_span(condition.rules, rank_score=None, ending=Ending.COMPLETED, **tags)
    for _ in range(45):
        ability = draws.choice(_ABILITIES)
        save("number-memory", span=ability + 2, rank_score=ability + 2)
        save("symbol-speed", rank_score=ability * 6 + draws.choice(range(9)))
        save("operation-span", conditions={"level": 1}, rank_score=draws.choice((33, 67, 67, 100)))
        conditions = {**DigitSpan(Rules(), 0).conditions, "age_band": "26-40"}
        save("profile", conditions=conditions, rank_score=ability + draws.choice(_ABILITIES) - 2)
        player = Player(age_band="10-13")
        claim_name(store, player, draw_name(draws))
        for task, levels in LEVELS.items():
            passed = levels[: draws.choice(_ABILITIES) - 3]
            points = sum(points_for(level, 1 + index % 4) for index, level in enumerate(passed))
            posted = {
                "player_id": player.player_id,
                "age_band": "10-13",
                "conditions": {"mode": "live"},
            }
            save(task, span=passed[-1], rank_score=passed[-1], points=points, **posted)
    for _ in range(120):
        save_span(Rules())


def _played(rules: Rules, draws: Draws) -> DigitSpan:
    """By someone who, beyond their ability, loses a digit near the middle."""
    game, ability = (
        DigitSpan(rules, draws.choice(range(10**6))),
        draws.choice(_ABILITIES) - rules.backward,
    )
    while not game.ending:
        digits = [phase.text for phase in game.begin() if phase.kind is PhaseKind.ITEM]
        if game.length > ability + draws.choice((-1, 0, 0, 0, 1)):
            place = (draws.choice(range(game.length)) + draws.choice(range(game.length)) + 1) // 2
            digits[place] = digits[place - 1]
        game.answer("".join(digits[::-1] if rules.backward else digits))
    return game
