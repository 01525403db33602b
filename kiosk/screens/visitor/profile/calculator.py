"""The index from four typed values, and the arithmetic behind it."""

from collections.abc import Iterator
from functools import partial

from hardware.keypads.keys import Key
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Screen
from kiosk.screens.choices import Choice, Choices
from kiosk.screens.number_entry import NumberEntry
from kiosk.screens.simple import Message
from kiosk.screens.visitor import result
from kiosk.screens.visitor.age import ask_age, band_title
from kiosk.screens.visitor.demo import Shot, shots
from kiosk.screens.visitor.intro import Intro
from kiosk.tasks.profile import AGE_FACTORS, AVERAGE, USUAL_SPEED, Measures, index, percentile
from kiosk.ui.page import Page
from kiosk.ui.table import Row, table
from kiosk.ui.widgets import header
from kiosk.words import _, decimal

_LIMITS = {"forward": (0, 20), "backward": (0, 20), "speed": (0, 100)}


class CalculatorIntro(Intro):
    def words(self) -> tuple[str, str]:
        return _("Type in your scores"), _("See how they add up to a rough game figure.")

    def start(self, visit: Visit) -> Screen:
        return calculator(self)

    def perform(self, visit: Visit) -> Iterator[Shot]:
        return shots(calculator(Message(visit, "demo", "", "", [])), script="17#25#45")

    @classmethod
    def minutes(cls, visit: Visit, task: str) -> int:
        return 1


def calculator(parent: Screen) -> Screen:
    """What is typed here is nobody's measurement, so it is not stored."""
    measures = Measures()
    labels = {
        "forward": _("Forward span"),
        "backward": _("Backward span"),
        "speed": _("Speed score"),
    }

    def choices() -> list[Choice]:
        values = {name: getattr(measures, name) for name in labels}
        return [
            *(
                Choice(
                    labels[name], partial(edit, name), value="-" if value is None else str(value)
                )
                for name, value in values.items()
            ),
            Choice(
                _("Age"),
                lambda: ask_age(screen, partial(accept, "age_band")),
                value=band_title(measures.age_band),
            ),
        ]

    def edit(name: str) -> Screen:
        usual = USUAL_SPEED if name == "speed" else None
        return NumberEntry(screen, labels[name], "", _LIMITS[name], partial(accept, name), usual)

    def accept(name: str, value: object) -> Screen:
        setattr(measures, name, value)
        return screen

    def reset() -> Screen:
        measures.forward = measures.backward = measures.speed = measures.age_band = None
        return screen

    def done() -> list[Action]:
        work_out = Action(Key.ENTER, _("The arithmetic"), lambda: Arithmetic(screen, measures))
        return [
            *[work_out] * (measures.composite is not None),
            Action(Key.ZERO, _("Reset all"), reset),
        ]

    screen: Screen = Choices(
        parent.visit,
        "calculator",
        _("Calculator"),
        choices,
        parent,
        lambda: index_remark(measures),
        done=done,
    )
    return screen


def index_remark(measures: Measures) -> str:
    if measures.composite is None:
        return _("An index needs both spans and an age of 18 or more.")
    return _("Index {index}: only a rough game figure", index=index(measures.composite))


def strategy_tip(measures: Measures) -> str:
    """For whichever part lagged: backward spans usually run about two below forward ones."""
    if (measures.forward or 0) - (measures.backward or 0) > 2:
        return result.rehearsal_tip()
    if measures.speed is not None and measures.speed < 35:
        return result.rest_tip()
    return result.chunking_tip()


class Arithmetic(Screen):
    name = "arithmetic"

    def __init__(self, parent: Screen, measures: Measures) -> None:
        super().__init__(parent.visit)
        self._parent = parent
        self._measures = measures

    def actions(self) -> list[Action]:
        return [
            Action(Key.BACK, _("Back"), lambda: self._parent),
            Action(Key.ENTER, "", lambda: self._parent),
        ]

    def draw(self, page: Page) -> None:
        measures = self._measures
        total = measures.composite or 0
        figure = index(total)
        header(page, _("The arithmetic"), _("A game, not a medical test"))
        terms = [
            (_("Forward span"), 1.2, measures.forward or 0),
            (_("Backward span"), 1.8, measures.backward or 0),
            (_("Speed score"), 0.15, USUAL_SPEED if measures.speed is None else measures.speed),
            (_("Age factor"), -0.5, AGE_FACTORS[measures.age_band or ""]),
        ]
        rows = [
            Row(
                [
                    name,
                    f"{decimal(weight, 2)} \N{MULTIPLICATION SIGN} {value}",
                    decimal(weight * value + 0, 2),
                ]
            )
            for name, weight, value in terms
        ]
        main, notes = page.body.rows(0, 170 if page.portrait else 80, gap=12)
        sums, verdict = main.rows(260, 0, gap=20) if page.portrait else main.columns(0, 340, gap=28)
        table(
            page,
            sums,
            [""] * 3,
            [*rows, Row([_("Together"), "", decimal(total, 2)], strong=True)],
            5,
            ["left", "right", "right"],
        )
        title, number, words = verdict.rows(36, 0, 64)
        page.text(_("Index: a rough game figure"), title, 26, bold=True, align="centre")
        page.text(str(figure), number, 140, page.theme.accent, bold=True, align="centre")
        band = (
            _("average")
            if figure in AVERAGE
            else _("below average")
            if figure < AVERAGE[0]
            else _("above average")
        )
        place = _(
            "On a bell curve: {band}, percentile {percent}", band=band, percent=percentile(figure)
        )
        page.text(place, words, 22, align="centre", top=True)
        caution = _(
            "The formula is from a web calculator, and we know of no science that backs it. It "
            "measures memory only roughly."
        )
        page.text(f"{caution}\n{strategy_tip(measures)}", notes, 20, page.theme.dim)
