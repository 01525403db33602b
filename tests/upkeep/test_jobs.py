import os
from functools import partial
from pathlib import Path

import pytest

from kiosk.errors import KioskError
from kiosk.upkeep.jobs import Job
from tests.support.process import eventually
from tests.upkeep import work


@pytest.fixture(autouse=True)
def _find_the_work(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


def test_work_runs_in_another_process_at_low_priority():
    process, niceness = Job(work.who).outcome.result(60)
    assert (process != os.getpid(), niceness) == (True, 19)


def test_a_failure_comes_back_as_its_message():
    with pytest.raises(KioskError, match=r"^The stick is full\.$"):
        Job(partial(work.fail, "The stick is full.")).outcome.result(60)


def test_progress_arrives_meanwhile_and_a_job_can_be_cancelled():
    job = Job(work.hang)
    eventually(lambda: job.share_done == 0.5)
    job.cancel()
    with pytest.raises(KioskError, match="cut short"):
        job.outcome.result(60)
