"""The screen that waits for a visitor."""

from hardware.keypads.keys import KeyPress
from kiosk.screens.base import Destination, Screen
from kiosk.screens.staff.entry import StickOffer
from kiosk.screens.visitor.catalog import TASKS
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import entry, tile_slots
from kiosk.words import _, ngettext


class Attract(Screen):
    name = "attract"
    _needs_staff = False

    def press(self, press: KeyPress) -> Destination:
        return TASKS["digit-span"].intro(self.visit)

    def tick(self, shown_for_ms: float) -> Destination:
        self.services.caretaker.rest()
        if self.services.caretaker.stick_arrived:
            return StickOffer(self.visit)
        before, self._needs_staff = self._needs_staff, self.services.needs_staff
        return self if self._needs_staff != before else None

    def idle(self, for_ms: float) -> Destination:
        return None

    def draw(self, page: Page) -> None:
        theme = page.theme
        whole = page.top_and_body._replace(h=page.footer.bottom - page.header.y).inset(0, 24)
        main, side = whole.rows(0, 300, gap=40) if page.portrait else whole.columns(0, 260, gap=36)
        first, second, tiles, invite, length = main.rows(76, 76, 0, 46, 32)
        headline = _("How many digits"), _("can you hold?")
        size = min(page.fit(line, first, 66, True)[0] for line in headline)
        page.text(headline[0], first, size, bold=True)
        page.text(headline[1], second, size, theme.accent, bold=True)
        entry(page, tile_slots(tiles, 5, left=True), "507")
        page.text(_("Press any key to find out"), invite, 32, bold=True)
        minutes = ngettext(
            "About {count} minute", "About {count} minutes", TASKS["digit-span"].minutes
        )
        page.text(minutes, length, 24, theme.dim)
        _how_it_works(page, side)
        if self._needs_staff:
            corner = Rect(whole.x, whole.bottom + 8, whole.w, 24)
            page.text("Staff: see Health", corner, 16, theme.dim, align="right")


def _how_it_works(page: Page, area: Rect) -> None:
    page.box(area)
    steps = [
        (_("Watch"), _("Digits appear one at a time")),
        (_("Type"), _("Enter them from memory")),
        (_("Level up"), _("Get it right and the list grows")),
    ]
    title, *rows = area.inset(24, 20).rows(36, 0, 0, 0, gap=10)
    page.text(_("How it works"), title, 26, bold=True)
    for (verb, detail), row in zip(steps, rows, strict=True):
        upper, lower = row.centred(row.w, min(row.h, 88)).rows(34, 0)
        page.text(verb, upper, 25, page.theme.accent, bold=True)
        page.text(detail, lower, 20, page.theme.dim, top=True)
