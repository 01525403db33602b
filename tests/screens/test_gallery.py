"""Every screen, in every language, theme and size, with the usual and the longest content."""

import importlib
import inspect
import os
import pkgutil
import re
import tomllib
from pathlib import Path

import pygame
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

import hardware
import kiosk.classroom
import kiosk.games
import kiosk.screens
import kiosk.staff
from hardware.keypads.keys import PadStyle
from kiosk.app.example import example_kiosk, whole_tour
from kiosk.gallery.walker import Walker
from kiosk.i18n.catalogs import STAFF, VISITORS, built_in_codes
from kiosk.i18n.po_files import compile_catalog
from kiosk.play.visit import Visit
from kiosk.screens.base import Screen, hints
from kiosk.screens.narration import narrate
from kiosk.screens.visitor.intros import intro, intros
from kiosk.settings.reading import parse_settings
from kiosk.ui.page import Pad, Page
from kiosk.ui.scene import Box, Text
from kiosk.ui.text.fonts import lacking
from kiosk.ui.theme import DARK, LIGHT, theme_for
from tests.support.layout import CABINETS, SIZES, contrast, faults, typeface
from tests.support.process import STRICT_MEMORY, command

LANGUAGES = built_in_codes()


def kiosk_in(language, tmp_path, more=""):
    others = [code for code in LANGUAGES if code != language]
    settings = parse_settings(
        f"staff.language = '{language}'\n[visitor]\nlanguages = {[language, *others]}\n{more}"
    )
    return example_kiosk(settings, tmp_path / "settings.toml")


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_overlapping_faint_or_missing_a_glyph(tmp_path, language):
    found, characters, silent = set(), set(), set()

    def check(name, screen):
        check_with(name, screen, larger_text=False)
        if not screen.for_staff:
            check_with(f"{name}, larger", screen, larger_text=True)

    def check_with(name, screen, larger_text):
        screen.visit.larger_text = larger_text
        for size, style in CABINETS:
            # Colours and key labels do not affect each other, so each pad can have one theme.
            page = Page(typeface(size), DARK if style is PadStyle.PHONE else LIGHT, Pad(style))
            screen.compose(page)
            found.update(f"{name} {size} {style}: {fault}" for fault in faults(page))
            characters.update(*(item.text for item in page.scene.items if isinstance(item, Text)))
        said = narrate(screen, Page(typeface(SIZES[0]), DARK, Pad()))
        unsaid = [action.label for action in screen.actions() if action.label not in said]
        found.update(f"{name}: speech leaves out the key for {label!r}" for label in unsaid)
        screen.visit.larger_text = False  # So that the tour's keys lead where they usually do.
        if not screen.for_staff and len(hints(screen.actions())) > 5:
            found.add(f"{name}: more than five keys along the bottom")
        if not re.search(r"\w", said.split("\n")[0]):
            silent.add(type(screen))

    pygame.image.save(pygame.Surface((900, 100)), tmp_path / "logo.png")
    look = f'[look]\nlogo = "logo.png"\ntitle = "{"Museum of Minds " * 3}"'
    with kiosk_in(language, tmp_path, look) as staff:
        whole_tour(staff, check)
        for task in intros():
            screen = intro(Visit(staff.services), task)
            for second in range(0, 24):
                if screen.tick(1000 * second):
                    check(f"demo of {task}", screen)
    assert not found, "\n".join(sorted(found))
    assert {kind.name for kind in silent} <= {"asleep", "test_asleep", "present"}  # No words.
    assert {"7", "\N{MULTIPLICATION SIGN}"} <= characters
    assert lacking("".join(characters), []) == []


def fields(message):
    return {*re.findall(r"{.*?}", message)}


def test_no_screen_has_a_sentence_that_is_not_translated(tmp_path):
    def check(name, screen):
        screen.compose(page := Page(typeface(SIZES[0]), DARK, Pad()))
        texts = (item.text for item in page.scene.items if isinstance(item, Text))
        english.update(text for text in texts if re.search("[a-z]{2} [a-z]{2}|^[A-Z][a-z]+$", text))

    english = set()
    with kiosk_in("zh_Hans", tmp_path) as staff:
        whole_tour(staff, check)
    assert english == {"English", "Deutsch", "Wwwwwwwwwwww", "Mmmmmmmmmmm"}  # The widest nickname.


def test_the_tour_reaches_every_kind_of_screen(tmp_path):
    for package in (kiosk.screens, kiosk.classroom, kiosk.games, kiosk.staff):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)

    def leaves(kind):
        below = [one for one in kind.__subclasses__() if one.__module__.startswith("kiosk.")]
        return {leaf for one in below for leaf in leaves(one)} or {kind}

    seen = set()
    with kiosk_in("en", tmp_path) as staff:
        whole_tour(staff, lambda name, screen: seen.add(type(screen)))
    missed = {kind.__name__ for kind in leaves(Screen) - seen if not inspect.isabstract(kind)}
    assert missed == {"Waiting"}  # It is blank.


def test_speech_reads_a_screen_and_then_its_keys(tmp_path):
    with kiosk_in("en", tmp_path) as staff:
        screen = Walker(staff.services, print).open("number-memory").play("+").screen
        assert narrate(screen, Page(typeface(SIZES[0]), DARK, Pad())).split("\n") == [
            "Yes! You held 1 digit.",
            "Press hash: Try 2 digits.",
            "Press star: Stop here.",
        ]


@pytest.mark.parametrize(
    ("domain", "marks"),
    [(VISITORS, DEFAULT_KEYWORDS), (STAFF, {"S_": None, "E_": None})],
)
def test_every_message_is_listed_and_translated(domain, marks):
    def first(message):
        return message if isinstance(message, str) else message[0]

    project = tomllib.loads((Path(kiosk.__file__).parents[1] / "pyproject.toml").read_text())
    methods = [(one["pattern"], one["method"]) for one in project["tool"]["babel"]["mappings"]]
    used = {
        first(message)
        for package in (kiosk, hardware)
        for _file, _line, message, *_ in extract_from_dir(
            package.__path__[0], methods, keywords=marks
        )
    }
    for path in (domain.template, *(domain.folder / f"{code}.po" for code in LANGUAGES[1:])):
        with path.open("rb") as file:
            catalog = read_po(file)
        messages = [message for message in catalog if message.id]
        assert {first(message.id) for message in messages} == used, "run make messages"
        if path != domain.template:
            assert "Model-translated" in catalog.header_comment
            assert [m.id for m in messages if m.fuzzy or not all(m.string) or not m.string] == []
            assert compile_catalog(path.read_text(encoding="utf-8"))[1] == []
            singles = [message for message in messages if not message.pluralizable]
            assert [m.id for m in singles if fields(m.id) != fields(m.string)] == []


@pytest.mark.parametrize("name", ["dark", "light"])
@pytest.mark.parametrize("accent", ["#000000", "#ffffff", "#ff0000", "0000ff", "#808080"])
def test_any_accent_is_made_readable(name, accent):
    theme = theme_for(name, accent)
    assert min(contrast(theme.accent, theme.ground), contrast(theme.accent, theme.card)) >= 7
    assert theme_for("dark", "#80ffee").accent == (0x80, 0xFF, 0xEE)


def test_the_command_draws_them_at_the_size_and_in_the_theme_asked_for(tmp_path):
    flags = "--size", "400x240", "--theme", "light", "--language", "de"
    done = command("gallery", tmp_path / "g", *flags, env=os.environ | STRICT_MEMORY)
    assert (done.returncode, done.stderr) == (0, "")
    picture = pygame.image.load(tmp_path / "g" / "menu.png")
    assert (picture.get_size(), picture.get_at((0, 0))[:3]) == ((400, 240), LIGHT.ground)
    assert len({path.read_bytes() for path in (tmp_path / "g").iterdir()}) > 120
    for flags, words in ((["--size", "big"], "800x480"), (["--language", "xx"], "xx.po")):
        done = command("gallery", tmp_path / "g", *flags)
        assert (done.returncode, words in done.stderr) == (2, True)


def test_two_tours_draw_the_same_and_their_results_are_ranked(tmp_path):
    def drawn():
        def snap(name, screen):
            screen.compose(page := Page(typeface(SIZES[0]), DARK, Pad()))
            scenes[name] = [item for item in page.scene.items if isinstance(item, Text | Box)]

        scenes = {}
        with kiosk_in("en", tmp_path) as staff:
            whole_tour(staff, snap)
        return scenes

    first = drawn()
    assert drawn() == first
    assert "in 10 games" in " ".join(getattr(item, "text", "") for item in first["result"])
