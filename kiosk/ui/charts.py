"""Charts, drawn inside a card."""

from collections.abc import Sequence

from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import Mark, mark
from kiosk.words import _


def tries_chart(
    page: Page, area: Rect, tries: Sequence[tuple[int, int, int]], best: int | None
) -> None:
    """Right and missed answers at each length, a block for each: (length, right, missed)."""
    theme = page.theme
    page.box(area)
    legend, plot, axis, caption = area.inset(22, 14).rows(30, 0, 26, 22, gap=4)
    kinds: list[tuple[Mark, str]] = [("tick", _("right")), ("cross", _("missed"))]
    colours = {"tick": theme.right, "cross": theme.wrong}

    def block(where: Rect, kind: Mark) -> None:
        page.box(where, colours[kind], min(8, where.w / 4))
        mark(page, kind, where.centre, min(where.w * 0.55, where.h * 0.45, 24), theme.ground)

    x = legend.x
    for kind, label in kinds:
        block(Rect(x, legend.y + 3, 24, 24), kind)
        x = page.text(label, Rect(x + 32, legend.y, legend.w / 2 - 50, 30), 19).right + 22
    page.text(_("Digits in the list"), caption, 17, theme.dim, align="centre")
    if not tries:
        page.text(_("No answers this time"), plot, 24, theme.dim, align="centre")
        return
    pitch = min(72, plot.w / len(tries))
    tallest = max(right + missed for _length, right, missed in tries)
    height = min(84, plot.h / tallest)
    for index, (length, right, missed) in enumerate(tries):
        x = plot.centre[0] + (index - len(tries) / 2) * pitch
        stack: list[Mark] = ["cross"] * missed
        stack += ["tick"] * right
        for level, kind in enumerate(stack, start=1):
            block(Rect(x, plot.bottom - level * height, pitch, height).inset(pitch / 14, 3), kind)
        colour = theme.accent if length == best else theme.dim
        label_area = Rect(x, axis.y, pitch, axis.h)
        page.text(
            str(length),
            label_area,
            min(22, pitch * 0.66),
            colour,
            bold=length == best,
            align="centre",
        )
