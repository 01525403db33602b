"""A route through every screen, with the usual content and with the longest."""

from msgspec.structs import replace

from kiosk.catalog.lessons import LESSONS
from kiosk.gallery.examples import STATION, gallery_modules
from kiosk.gallery.walker import Snap, Walker
from kiosk.play.services import Services
from kiosk.screens.base import Go
from kiosk.screens.navigation import home
from kiosk.screens.staff.entry import StickOffer
from kiosk.screens.staff.menu import staff_menu
from kiosk.screens.visitor.catalog import GROUPS, INTROS
from kiosk.screens.visitor.menu import Menu
from kiosk.screens.visitor.resting import Asleep
from kiosk.settings.model import Settings
from kiosk.upkeep.pins import Role


def tour(services: Services, snap: Snap) -> None:
    """The museum's look and languages are kept. Its other settings would lead elsewhere."""
    own, usual = services.settings, Settings()
    visitor = replace(usual.visitor, languages=own.visitor.languages)
    settings = replace(usual, look=own.look, visitor=visitor)
    for module in gallery_modules():
        settings = replace(settings, **getattr(module, "SETTINGS", {}))
    walker = Walker(services, snap)
    for steps in (_entrance, *(module.steps for module in gallery_modules())):
        services.settings = settings  # Whatever the steps before have changed.
        steps(walker)
    _staff(walker)
    _classroom(walker)


def _entrance(w: Walker) -> None:
    w.begin(home).snap("attract").begin(Asleep).snap("asleep")
    w.go(Go.MENU).snap("menu")
    for group, members in GROUPS.items():
        w.go(Menu(w.screen.visit, members, w.screen)).snap(f"menu-{group}")
    w.begin(lambda visit: Menu(visit, list(INTROS)[2:], Go.ATTRACT)).snap("menu-longest")
    w.go(Go.IDLE_WARNING).snap("idle-warning")
    for task in INTROS:
        w.open(task).screen.visit.reduced_motion = True
        w.snap(f"intro-{task}")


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
    w.press(str(len(LESSONS) + 1)).snap("teacher-tasks").press("2345#").snap("teacher-confirm")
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
