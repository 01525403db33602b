"""A route through every screen, with the usual content and with the longest."""

from functools import partial

from msgspec.structs import replace

from kiosk.gallery.examples import STATION
from kiosk.gallery.walker import Snap, Walker
from kiosk.play.services import Services
from kiosk.screens.base import Go
from kiosk.screens.navigation import home
from kiosk.screens.presentation import Presentation
from kiosk.screens.staff.entry import StickOffer
from kiosk.screens.staff.menu import staff_menu
from kiosk.screens.visitor.catalog import INTROS, intro
from kiosk.screens.visitor.demo import CLEAN_RUN
from kiosk.screens.visitor.menu import Menu
from kiosk.screens.visitor.resting import Asleep
from kiosk.settings.model import ArcadeSettings, Settings
from kiosk.tasks.game import VoidReason
from kiosk.tasks.symbol_speed import PRACTICE_SYMBOLS, RUN_MS
from kiosk.upkeep.pins import Role


def tour(services: Services, snap: Snap) -> None:
    """The museum's look and languages are kept. Its other settings would lead elsewhere."""
    own, usual = services.settings, Settings()
    visitor = replace(usual.visitor, languages=own.visitor.languages)
    arcade = ArcadeSettings(typed_names=True, player_codes=True, age_bands=True)
    services.settings = replace(usual, look=own.look, visitor=visitor, arcade=arcade)
    walker = Walker(services, snap)
    for stretch in (_entrance, _digit_span, _longest_digit_span, _number_memory, _operation_span):
        stretch(walker)
    for stretch in (_arcade, _symbol_speed, _profile, _staff, _classroom):
        stretch(walker)


def _open(w: Walker, task: str) -> Walker:
    return w.begin(partial(intro, task=task))


def _entrance(w: Walker) -> None:
    w.begin(home).snap("attract").begin(Asleep).snap("asleep")
    w.go(Go.MENU).snap("menu").press("5").snap("menu-arcade")
    w.begin(lambda visit: Menu(visit, list(INTROS)[2:], Go.ATTRACT)).snap("menu-longest")
    w.go(Go.IDLE_WARNING).snap("idle-warning")
    for task in INTROS:
        _open(w, task).screen.visit.reduced_motion = True
        w.snap(f"intro-{task}")
    _open(w, "digit-span").press("9").snap("options").press("5").snap("advanced")
    w.press("1").snap("advanced-entry").press("99#").snap("advanced-refused")


def _digit_span(w: Walker) -> None:
    _open(w, "digit-span").play("+++").snap("feedback-right").press("#").snap("present")
    w.watch(VoidReason.MISSED_FRAME).snap("void").press("#").watch().press("*").snap("confirm-stop")
    w.press("*").type_answer(lambda digits: digits[:3]).snap("recall").press("***")
    w.type_answer(lambda d: d[:2] + d[3] + d[2] + d[4:]).press("#").snap("feedback")
    w.play("++--").press("#").snap("result").press("1").snap("ledger").press("2").snap("positions")
    w.press("4").snap("tries").press("*2").snap("learn-chunks").press("1").snap("chunking")
    w.press("#").type_answer(lambda digits: digits[:5]).press("##").snap("chunking-present")
    w.type_answer().press("#").snap("chunking-result").press("##").snap("learn-middle")
    w.press("#").snap("learn-facts").press("**2").play("--").press("#").snap("result-no-span")
    w.press("13").snap("comparison").press("*")
    calibration = w.services.timing.calibration
    for _ in range(3):
        w.press("#").watch(VoidReason.GAP)
    w.services.timing.calibration = calibration
    w.snap("void-final").press("#").snap("result-partial")


def _longest_digit_span(w: Walker) -> None:
    _open(w, "digit-span-backward").press("95212#33##").play("+" * 8).press("#")
    w.type_answer(lambda d: d[1] + d[0] + d[2:5] + d[6:12] + d[0] + d[12:15] + d[14] + d[16:])
    w.snap("recall-longest").press("#").snap("feedback-longest").play("--+").press("#")
    w.snap("result-ceiling").press("1#").snap("ledger-longest").press("2#").snap(
        "positions-longest"
    )


def _number_memory(w: Walker) -> None:
    _open(w, "number-memory").play("+" * 8).press("#").snap("number-present")
    w.type_answer(lambda digits: digits[:4] + digits[5:]).press("#").snap("number-feedback")
    w.press("#").snap("number-result").play("+" * 39).press("#").snap("number-present-longest")
    w.type_answer(lambda digits: digits + "12345").snap("number-recall-longest").press("#")
    w.snap("number-feedback-longest")


def _operation_span(w: Walker) -> None:
    _open(w, "operation-span").press("#").snap("sums-equation")
    w.type_answer(lambda keys: keys[:2]).snap("sums-recall").press("#").snap("sums-feedback")
    w.press("#").snap("sums-result")
    _open(w, "operation-span").press("8#")
    while isinstance(w.screen, Presentation):  # Every equation runs out of time.
        w.go(w.screen.finish(CLEAN_RUN))
    w.press("1234567890123").snap("sums-recall-longest").press("##").snap("sums-result-longest")


def _arcade(w: Walker) -> None:
    _open(w, "arcade-digits").press("4").snap("arcade-name").press("4").snap("age").press("23")
    w.press("1#").snap("arcade-code").press("*2").press("BRISK0KO").snap("arcade-type-name")
    w.press("*" * 8 + "WWWWWWWWWWWW0MMMMMMMMMMM#").snap("arcade-name-longest").press("1#")
    w.play("+++").snap("arcade-feedback").play("+-+--").press("#").snap("arcade-result")
    w.play("++-++++--").press("#").snap("arcade-progress").press("3").snap("leaderboard")
    w.press("4##").snap("leaderboard-total")
    _open(w, "arcade-pointers").play("+").press("#").snap("pointers-present")
    w.type_answer(lambda digits: digits[:1]).snap("pointers-recall").press("0#").snap(
        "pointers-feedback"
    )
    w.play("++++-").snap("pointers-feedback-longest")
    player = w.screen.visit.player.player_id
    w.services.live_games += [(w.services.clock.ms(), player)] * 60
    w.press("*##").snap("arcade-limit")


def _run_symbols(w: Walker) -> Walker:
    for _ in range(PRACTICE_SYMBOLS):
        w.press(w.screen.demo_keys())
    w.snap("symbols-ready").press("#")
    for _ in range(44):
        w.press(w.screen.demo_keys())
    w.go(w.screen.tick(RUN_MS / 2)).snap("symbols").press("0")
    return w.go(w.screen.tick(RUN_MS)).snap("symbols-over").press("#")


def _symbol_speed(w: Walker) -> None:
    _run_symbols(_open(w, "symbol-speed").press("#0").snap("symbols-practice")).snap(
        "symbols-result"
    )


def _profile(w: Walker) -> None:
    _open(w, "profile").press("#5").snap("profile-part").play("+++++--").press("#").play("++++--")
    w.press("#*").snap("profile-result").press("1").snap("profile-arithmetic").press("*#")
    w.services.settings = replace(
        w.services.settings, visitor=replace(w.services.settings.visitor, visit_limit_min=1e-9)
    )
    w.press("*##").snap("next-visitor")
    _open(w, "calculator").press("#").snap("calculator-empty").press("17#25#355#45").snap(
        "calculator"
    )


def _staff(w: Walker) -> None:
    w.begin(StickOffer).snap("staff-stick-offer").press("#12").snap("staff-pin")
    w.go(staff_menu(w.screen, Role.STAFF)).snap("staff-menu").press("1").snap("staff-export")
    w.press("1").snap("staff-choose-stick").press("1", settle=False).snap("staff-exporting")
    w.go(w.screen.tick(0)).snap("staff-exported").press("#2").snap("staff-health")
    w.press("*3").snap("staff-use").press("1").snap("staff-latest").press("**4").snap(
        "staff-settings"
    )
    w.press("1").snap("staff-common-settings").press("1").snap("staff-setting").press("**211")
    w.snap("staff-settings-preview").press("*212").snap("staff-settings-refused").press("#*5")
    w.snap("staff-date").press("20720309#").snap("staff-date-jump").press("*")
    w.press("20270309#").snap("staff-time").press("*6159").snap("staff-key-test")
    w.press("***7").snap("staff-records").press("11").snap("staff-restore").press("*2").snap(
        "staff-clear"
    )
    w.press("*3").snap("staff-remove-name").press("*4").snap("staff-reset-board").press("**8")
    w.snap("staff-pins").press("2").snap("staff-choose-pin").press("*9").snap("staff-power")


def _classroom(w: Walker) -> None:
    def classes() -> Walker:
        return w.begin(home).go(staff_menu(w.screen, Role.TEACHER))

    classes().snap("teacher-classes").press("1").snap("teacher-mode").press("2").snap(
        "teacher-lesson"
    )
    w.press("4").snap("teacher-tasks").press("2345#").snap("teacher-confirm")
    classes().press("2").snap("teacher-class").press("3").snap("teacher-seats").press("*2")
    for name in ("seats", "scores", "comparison", "positions"):
        w.snap(f"class-{name}").press("#")
    classes().press("31").snap("class-curve").press("#").watch().snap("class-write")
    w.press("#12").snap("class-hands").press("#")
    for hands in (7, 3, 9, 4, 1):
        w.press("#").watch().press(f"#{hands}#")
    w.snap("class-curve-final").press("*").snap("class-leave")
    w.services.open_class = STATION
    w.begin(home).snap("seat").press("11#").snap("seat-taken").press("#").snap("seat-part")
    w.play("+").press("#").play("+-" * 7).press("#").snap("seat-done")
