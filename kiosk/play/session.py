"""One game as it is recorded: its voids, its timing quality, and a save after every trial."""

import logging
import uuid
from collections import Counter
from datetime import timedelta

from kiosk.play.services import Services
from kiosk.records.summary import Summary, utc_text
from kiosk.tasks.game import Ending, Game, TrialResult, VoidReason
from kiosk.timing.flips import Grade
from kiosk.timing.policy import VOIDS_TO_END_SESSION
from kiosk.timing.presenter import Report

_log = logging.getLogger(__name__)
_CUT_SHORT = {
    Ending.STOPPED: VoidReason.STOPPED,
    Ending.ABANDONED: VoidReason.ABANDONED,
    Ending.INTERRUPTED: VoidReason.INTERRUPTED,
}


class Session:
    def __init__(self, services: Services, task: str, game: Game) -> None:
        self.task = task
        self.game = game
        self.ending: Ending | None = None
        self.summary: Summary | None = None  # As last saved.
        self._services = services
        self._id = str(uuid.uuid4())
        self._started = services.clock.now()
        self._clock_trusted = services.clock.trusted
        self._started_ms = services.clock.ms()
        self._voids: Counter[VoidReason] = Counter()
        self._voids_in_a_row = 0
        self._shown_whole = False
        self._worst_error_ms: float | None = None
        self._calibration = services.timing.calibration
        self._rule = services.timing.rule

    def presented(self, report: Report) -> None:
        """Take note of a presentation. If it was spoiled, void its trial."""
        if self._calibration is None or _rank(report.calibration.grade) >= _rank(
            self._calibration.grade
        ):
            self._calibration = report.calibration
        if report.void:
            self.spoil(report.void)
            return
        self._shown_whole = True
        if report.worst_onset_error_ms is not None:
            self._worst_error_ms = max(report.worst_onset_error_ms, self._worst_error_ms or 0)

    def spoil(self, reason: VoidReason) -> None:
        """Void the open trial for a fault of timing. Too many in a row end the session."""
        self._void(reason)
        self._voids_in_a_row += 1
        self._save(Ending.DISPLAY if self._voids_in_a_row >= VOIDS_TO_END_SESSION else None)

    def answered(self, result: TrialResult, length: int) -> None:
        """Call once the game has counted a trial."""
        self._voids_in_a_row = 0
        self._services.trace.note("trial", result=result, length=length)
        self._save(self.game.ending)

    def end(self, ending: Ending) -> None:
        """End early, as stopped, abandoned or interrupted, unless it is over already."""
        if self.ending is None:
            self._void(_CUT_SHORT[ending])
            self._save(ending)

    def _void(self, reason: VoidReason) -> None:
        if (length := self.game.open_length) is not None:
            self.game.void()
            self._voids[reason] += 1
            self._services.trace.note(
                "trial", result=TrialResult.VOIDED, length=length, reason=reason
            )

    def _save(self, ending: Ending | None) -> None:
        services = self._services
        self.ending = ending
        summary = self.summary = self._summarise()
        saved = {"session_id": self._id, "counted": summary.counted, "final": ending is not None}
        services.records.save(summary, lambda: services.trace.note("saved", None, **saved))
        if ending is Ending.DISPLAY:
            _log.warning("A game ended on %d voids in a row.", VOIDS_TO_END_SESSION)
            if services.timing.display_failed():
                _log.warning(
                    "The display keeps missing refreshes. Until the next restart, only a late "
                    "stimulus voids a trial (late_change). Run span-kiosk doctor to find the cause."
                )
        elif ending and self._shown_whole:
            services.timing.display_worked()

    def _summarise(self) -> Summary:
        score, calibration, worst = self.game.score, self._calibration, self._worst_error_ms
        seeded = self._services.fixed_seed is not None
        return Summary(
            session_id=self._id,
            revision=self.summary.revision + 1 if self.summary else 1,
            kiosk=self._services.settings.name,
            task=self.task,
            started_utc=utc_text(self._started),
            utc_offset_min=(self._started.utcoffset() or timedelta()) // timedelta(minutes=1),
            clock_trusted=self._clock_trusted,
            duration_s=round((self._services.clock.ms() - self._started_ms) / 1000, 1),
            ending=self.ending or Ending.INTERRUPTED,
            span=score.span,
            correct=score.correct,
            counted=score.counted,
            voided=self._voids.total(),
            voided_timing=sum(n for reason, n in self._voids.items() if reason.is_timing),
            points=score.points,
            score_percent=score.score_percent,
            seeded=seeded,
            rank_score=(score.span or 0)
            if self.ending and self.ending.is_finished and not seeded
            else None,
            timing_grade=calibration.grade.value if calibration else None,
            refresh_hz=round(calibration.refresh_hz, 3) if calibration else None,
            worst_onset_error_ms=None if worst is None else round(worst, 3),
            void_on=self._rule.value,
            conditions=dict(self.game.conditions),
            voids={reason.value: count for reason, count in self._voids.items()},
            tallies=score.tallies,
        )


def _rank(grade: Grade) -> int:
    return list(Grade).index(grade)
