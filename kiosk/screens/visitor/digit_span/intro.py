"""How to play digit span."""

from hardware.keypads.keys import Key
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Go, Screen
from kiosk.screens.visitor.digit_span.advanced import Advanced
from kiosk.screens.visitor.digit_span.flow import DigitSpanPlay, task_name
from kiosk.task_names import task_title
from kiosk.ui.page import Page
from kiosk.ui.widgets import header, mark, tile, tile_slots
from kiosk.words import _


class Intro(Screen):
    name = "intro"

    def __init__(self, visit: Visit, backward: bool) -> None:
        super().__init__(visit)
        self._backward = backward

    def actions(self) -> list[Action]:
        actions = [
            Action(
                Key.ENTER, _("Start"), lambda: DigitSpanPlay(self.visit, self._backward).trial()
            ),
            Action(Key.BACK, _("More games"), lambda: Go.MENU),
        ]
        if self.visit.digit_span.show_advanced:
            actions.append(Action(Key.NINE, _("Advanced"), lambda: Advanced(self, self._backward)))
        return actions

    def draw(self, page: Page) -> None:
        theme = page.theme
        changed = self.visit.digit_span != self.services.settings.digit_span
        header(
            page, task_title(task_name(self._backward)), _("Your own settings") if changed else ""
        )
        title, example, note = page.body.rows(130 if page.portrait else 84, 0, 80)
        words = (
            _("Watch, then type them backwards")
            if self._backward
            else _("Watch, then type them back")
        )
        page.text(words, title, 44, bold=True, align="centre")
        if page.portrait:
            seen, arrow, typed = example.centred(330, 400).rows(0, 70, 0)
            mark(page, "down", arrow.centre, 36, theme.accent)
        else:
            seen, arrow, typed = example.centred(min(example.w, 700), 160).columns(0, 110, 0)
            mark(page, "arrow", (arrow.centre[0], arrow.centre[1] + 22), 44, theme.accent)
        halves = [
            (seen, _("You see, one at a time"), "472", None),
            (typed, _("You type"), "274" if self._backward else "472", theme.right),
        ]
        for area, label, digits, edge in halves:
            caption, tiles = area.rows(44, 0)
            page.text(label, caption, 24, theme.dim, align="centre")
            for slot, digit in zip(tile_slots(tiles, 3, largest=1.1), digits, strict=True):
                tile(page, slot, digit, edge)
        page.text(_("Get it right and the list grows by one."), note, 26, theme.dim, align="centre")
