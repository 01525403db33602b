"""While it waits, the kiosk renders the screens that are likely to come next."""

import pytest

from kiosk.i18n.text import language_in_use
from kiosk.screens.visitor.menu import Menu
from kiosk.ui.text.alphabet import alphabet_steps
from kiosk.ui.text.typeface import Typeface


@pytest.fixture
def rendered(monkeypatch):
    texts, render = [], Typeface.render
    monkeypatch.setattr(Typeface, "render", lambda *given: texts.append(given[1]) or render(*given))
    return texts


@pytest.mark.parametrize("language", ["en", "ar"])
def test_after_a_wait_no_key_to_an_intro_or_the_menu_renders_a_word(rig, rendered, language):
    k = rig(f'visitor.languages = ["{language}"]', layout=False, rehearses=True)
    for key, screen in (("1", "intro"), ("*", "menu"), ("2", "intro")):
        k.wait(3)
        rendered.clear()
        assert (k.hit(key).screen, rendered) == (screen, [])
    assert (k.rows, k.trace.lines[-1]["task"]) == ([], "pattern")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_new_textures_are_drawn_once_and_the_picture_stays(rig, monkeypatch, language):
    settings = f'visitor.languages = ["{language}"]'
    k = rig(settings, task="pattern", layout=False, rehearses=True)
    k.app.screen.visit.reduced_motion = True
    display = k.hit("*").display
    drawn, blit = set(), display.blit
    monkeypatch.setattr(display, "blit", lambda *how: drawn.add(how[0].number) or blit(*how))
    made, flips, changes = display.textures_made, display.flips, len(display.changes)
    k.wait(3)
    assert drawn >= set(range(made + 1, display.textures_made + 1)) > set()
    assert (display.flips, len(display.changes)) == (flips + 1, changes)
    flips = k.hit("1").wait(3).hit("*").display.flips
    assert (k.wait(3).screen, display.flips) == ("menu", flips)


def test_it_leaves_the_attract_screen_in_the_language_whose_turn_it_is(rig):
    k = rig('visitor.languages = ["en", "de"]', layout=False, rehearses=True)
    k.until(lambda: "Taste" in k.text)
    rehearsal = k.app.stage.rehearsal(k.app.screen)
    assert rehearsal.step()
    assert language_in_use().code == "de"


def test_a_screen_that_fails_unseen_is_logged_and_ends_no_visit(rig, monkeypatch):
    crashes = []
    k = rig(task="pattern", rehearses=True, on_crash=lambda what, error: crashes.append(what))
    monkeypatch.setattr(Menu, "draw", lambda *_: 1 / 0)
    assert k.wait(3).screen == "intro"
    assert crashes == ["A screen that may follow intro failed."]


def test_an_alphabet_is_rendered_once_across_screens_and_latin_needs_none(rig, rendered, tmp_path):
    rig(layout=False, rehearses=True, folder=tmp_path / "english").wait(3)
    assert not any(text.endswith("aaa") for text in rendered)
    alphabet_steps.cache_clear()
    k = rig('visitor.languages = ["ar"]', layout=False, rehearses=True)
    shapes = "{0} {0}{0}{0}".format("\N{ARABIC LETTER AIN}")
    k.until(lambda: shapes in rendered)
    assert k.hit("1").wait(3).hit("*").wait(3).screen == "menu"
    assert rendered.count(shapes) == 2 * len(range(13, 33))
