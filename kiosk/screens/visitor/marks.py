"""An answer under what was expected, with each error marked."""

import math
from collections.abc import Sequence

from kiosk.tasks.alignment import Operation, Step
from kiosk.ui.page import Page
from kiosk.ui.scene import Rect
from kiosk.ui.widgets import Mark, mark, tile
from kiosk.words import _

_SIGNS: dict[Operation, Mark] = {
    Operation.MATCH: "tick",
    Operation.TRANSPOSITION: "swap",
    Operation.SUBSTITUTION: "cross",
    Operation.OMISSION: "minus",
    Operation.INTRUSION: "plus",
}


def error_word(operation: Operation) -> str:
    return {
        Operation.TRANSPOSITION: _("swapped"),
        Operation.SUBSTITUTION: _("wrong"),
        Operation.OMISSION: _("missing"),
        Operation.INTRUSION: _("extra"),
    }[operation]


def marked_answer(page: Page, area: Rect, steps: Sequence[Step], expected_label: str) -> None:
    """Errors are named under their tiles. Where there is no room, they get signs and a legend."""
    theme = page.theme
    labels = expected_label, _("You")
    label_width = max(page.width_of(label, 20, False) for label in labels) + 16
    lines = _lines(steps, 8 if page.portrait else 20)
    across = max(sum(map(_columns, line)) for line in lines)
    rows, legend = area.rows(0, 26)
    pitch = min(88, (area.w - label_width) / across, rows.h / len(lines) / 3)
    words = {step.operation: error_word(step.operation) for step in steps if _is_error(step)}
    named = all(
        page.width_of(words[step.operation], 16, True) <= pitch * _columns(step) - 4
        for step in filter(_is_error, steps)
    )
    left = max(area.x + label_width, area.centre[0] - across * pitch / 2)
    blocks = rows.centred(rows.w, 3 * pitch * len(lines)).rows(*[0] * len(lines))
    for line, block in zip(lines, blocks, strict=True):
        upper, lower, notes = block.rows(pitch * 1.09, pitch * 1.09, 0, gap=pitch * 0.13)
        for label, row in zip(labels, (upper, lower), strict=True):
            where = row._replace(x=left - label_width, w=label_width - 10)
            page.text(label, where, 20, theme.dim, align="right")
        x = left
        for step in line:
            colour = theme.wrong if _is_error(step) else theme.right
            note = notes._replace(x=x, w=pitch * _columns(step))
            for index in range(_columns(step)):
                place = {"x": x + pitch * 0.07, "w": pitch * 0.86}
                if step.expected:
                    tile(page, upper._replace(**place), step.expected[index])
                tile(page, lower._replace(**place), step.answered[index : index + 1], colour)
                x += pitch
            if named and _is_error(step):
                where = note.inset(2, 0)
                page.text(words[step.operation], where, 21, colour, bold=True, align="centre")
            else:
                mark(page, _SIGNS[step.operation], note.centre, min(26, pitch * 0.42), colour)
    if not named:
        cells = legend.centred(min(legend.w, 150 * len(words)), legend.h).grid(len(words), 1)
        for (operation, word), cell in zip(words.items(), cells, strict=True):
            sign, text = cell.columns(24, 0, gap=4)
            mark(page, _SIGNS[operation], sign.centre, 16, theme.wrong)
            page.text(word, text, 19, theme.wrong)


def _is_error(step: Step) -> bool:
    return step.operation is not Operation.MATCH


def _columns(step: Step) -> int:
    return max(len(step.expected), len(step.answered))


def _lines(steps: Sequence[Step], most: int) -> list[list[Step]]:
    """Lines of about equal length, that never part a swapped pair."""
    total = sum(map(_columns, steps))
    each = math.ceil(total / math.ceil(total / most))
    lines: list[list[Step]] = [[]]
    for step in steps:
        if sum(map(_columns, lines[-1])) >= each:
            lines.append([])
        lines[-1].append(step)
    return lines
