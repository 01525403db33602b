"""Rendering the screens that may come next, unseen, so that no key waits for a font or a glyph."""

from collections.abc import Iterator
from contextvars import copy_context

from kiosk.common.version import full_version
from kiosk.i18n.text import language_in_use
from kiosk.screens.base import Screen, take_look
from kiosk.screens.visitor.game_card import game_pictures, posters
from kiosk.screens.visitor.intros import intros
from kiosk.screens.visitor.learn import learn_pages
from kiosk.screens.visitor.menu import main_menu
from kiosk.ui.page import Page
from kiosk.ui.painter import Painter, Picture
from kiosk.ui.text.alphabet import alphabet_steps


class Rehearsal:
    """What may follow one screen. All that it makes stays in the caches of text and textures."""

    def __init__(self, screen: Screen, painter: Painter) -> None:
        self.rendered: Picture = ()  # What has never been drawn.
        self._steps = _render_all(screen, painter)
        self._context = copy_context()  # The language in use stays the screen's own.

    def step(self) -> bool:
        """Lay out one screen, or render one word or picture. False when nothing is left."""
        more = self._context.run(next, self._steps, None)
        self.rendered += more or ()
        return more is not None


def _render_all(screen: Screen, painter: Painter) -> Iterator[Picture]:
    for load in (intros, game_pictures, posters, learn_pages, full_version):
        load()
    for following in _likely_after(screen):
        following.compose(page := Page(painter.typeface, *take_look(following)))
        yield ()
        yield from map(painter.if_new, page.scene.items)
    letters = language_in_use().other_letters
    # Not `yield from`, which would close the steps that the next rehearsal is to go on with.
    for _step in alphabet_steps(painter.typeface.for_language_in_use(), letters):
        yield ()


def _likely_after(screen: Screen) -> Iterator[Screen]:
    visit = screen.visit
    if screen.for_staff or screen.is_dark:
        return
    visit.services.languages.switch_to(visit.language)
    yield from screen.likely_next()
    if not visit.in_game and (menu := main_menu(visit)):
        yield menu
