"""Phases that take keys, in the whole kiosk, against what the simulated display really showed."""

from itertools import count

import pytest

from hardware.keypads.keys import Key, KeyPress
from kiosk.play.session import Session
from kiosk.timing.presenter import LEAD_IN_FRAMES

KINDS = ["vblank", "vsync", "clock"]


@pytest.fixture
def reports(monkeypatch):
    found, presented = [], Session.presented

    def note(session, report):
        found.append(report)
        presented(session, report)

    monkeypatch.setattr(Session, "presented", note)
    return found


@pytest.fixture
def sums(rig):
    """A round of three steps, as its first equation appears."""

    def start(kind="vblank"):
        k = rig("", "operation-span", kind=kind, layout=False).press("#")
        return k.until(lambda: k.trace.of("onset"))

    return start


def onset(k, number):
    return k.until(lambda: len(k.trace.of("onset")) > number).trace.of("onset")[number]


@pytest.mark.parametrize("kind", KINDS)
def test_the_letter_replaces_its_equation_at_the_next_refresh_and_lasts_900_ms(sums, kind, reports):
    k = sums(kind).wait(1.234)
    pictures, pressed_ms = len(k.display.changes), k.clock.ms() + 1
    letter = onset(k.strike("3"), 1)
    assert (letter["kind"], len(k.display.changes) - pictures) == ("item", 1)
    assert letter["t_ms"] - pressed_ms <= 1000 / 60
    assert onset(k, 2)["t_ms"] - letter["t_ms"] == pytest.approx(900, abs=1)
    assert onset(k, 3)["t_ms"] - letter["t_ms"] == pytest.approx(950, abs=1)
    (report,) = k.watch() and reports
    (response,) = report.responses
    assert (response.phase, response.key, report.void) == (0, "3", None)
    assert response.after_ms == pytest.approx(pressed_ms - onset(k, 0)["t_ms"])
    assert report.worst_onset_error_ms < 1


def test_only_the_first_of_its_own_keys_counts_and_only_once_it_shows(sums, reports):
    k = sums()
    k.pad.waiting.append(KeyPress(Key.ONE, "script", onset(k, 0)["t_ms"] - 1))
    k.press("2#*0")
    assert len(k.trace.of("onset")) == 1
    k.pad.waiting += [k.key("3"), k.key("1")]
    onset(k, 1)
    k.press("1").watch()  # During the letter.
    assert [(one.phase, one.key) for one in reports[0].responses] == [(0, "3")]
    assert k.press("#").rows[0].details["timeouts"] == 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_stall_across_the_deadline_does_not_shorten_the_letter(sums, kind):
    k = sums(kind).wait(5.7)
    k.clock.sleep(70)
    assert onset(k, 2)["t_ms"] - onset(k, 1)["t_ms"] == pytest.approx(900, abs=9)
    assert k.watch().screen == "recall"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("stall_ms", "voids"), [(70, {}), (101, {"gap": 1})])
def test_only_a_gap_voids_an_equation(sums, kind, stall_ms, voids):
    k = sums(kind).wait(1)
    k.clock.sleep(stall_ms)
    assert k.strike("1").watch().press("\x1b").rows[0].voids.keys() - {"stopped"} == voids.keys()


def test_a_dropped_frame_voids_in_a_letter_and_its_blank_but_not_in_an_equation(rig):
    k, voided = rig("", "operation-span", hz=30, layout=False), []
    for frame in range(36):
        flips = count(-LEAD_IN_FRAMES - 1)

        def before_flip(frame=frame, flips=flips):
            number = next(flips)
            k.clock.sleep(34 * (number == frame))
            if number == 3:
                k.pad.waiting.append(k.key("1"))

        k.display.before_flip = before_flip
        k.press("#").wait(2)
        k.display.before_flip = lambda: None
        if k.screen == "void":
            voided.append(frame)
            k.press("#")
        k.press("\x1b")
    # The letter's own first frame may be late, since its time is counted from there.
    _, letter, _, next_equation = (line["frame"] for line in k.trace.of("onset")[-4:])
    assert (letter, voided) == (4, list(range(letter + 1, next_equation + 1)))
