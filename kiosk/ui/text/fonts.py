"""Which font draws a character: the kiosk's own, then the museum's, then one of the Noto family.

No font is looked for, and no library is loaded, until some text is not `is_plain`.
"""

import mmap
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import fontpkg_atkinson_hyperlegible
import pygame

from kiosk.i18n.language import FontFile
from kiosk.i18n.text import language_in_use

if TYPE_CHECKING:
    from pygame import freetype

# What the kiosk's own typeface is known to have.
PLAIN = "[ -~\xa0-\xac\xae-\xff\u0152\u0153\u2013\u2014\u2018\u2019\u201c-\u201e\u2022\u2026\u20ac]"
_ALL_PLAIN = re.compile(f"{PLAIN}*")

Weight = int  # False, True for bold, or HEADING.
HEADING = 2  # Bold, or in the museum's typeface for headings if it has one.

_OWN_SCRIPTS = "Latin", "Greek", "Common", "Inherited", "Unknown"

_PACKAGES = "", "_arabic", "_devanagari", "_thai"  # Each follows "fontpkg_noto_sans".
_FOLDERS = "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/Library/Fonts"
_CJK_SCRIPTS = "Han", "Hiragana", "Katakana", "Hangul", "Bopomofo"
# Chinese, Japanese and Korean share characters, but each has its own shapes for them.
_CJK_FACES = {"Jpan": 0, "Kore": 1, "Hans": 2, "Hant": 3}
# Noto Sans CJK has all these: punctuation, kana, ideographs and Hangul. Asking it takes 30 ms.
_COMMON_CJK = re.compile(
    "[\u3001-\u3011\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fa5\uac00-\ud7a3\uff01-\uff5e]+"
)
# These hold the punctuation and signs that belong to no one script. Each follows "NotoSans".
_FOR_SIGNS = "", "Symbols", "Symbols2", "Math", "Arabic", "Devanagari", "CJK"


class Writing(NamedTuple):
    """What the language in use changes about how text is drawn."""

    is_right_to_left: bool = False
    cjk: str = "Hans"
    fonts: tuple[FontFile, ...] = ()  # The museum's own.

    def has_own_font_for(self, bold: Weight) -> bool:
        return bold == HEADING and any(font.is_for_headings for font in self.fonts)


def writing_in_use() -> Writing:
    language = language_in_use()
    cjk = language.script if language.script in _CJK_FACES else "Hans"
    return Writing(language.is_right_to_left, cjk, language.fonts)


def is_plain(text: str) -> bool:
    return _ALL_PLAIN.fullmatch(visible(text)) is not None


def visible(text: str) -> str:
    """The text without control codes, zero-width marks and halves of characters."""
    if text.isprintable():
        return text
    spaced = (" " if character.isspace() else character for character in text)
    return "".join(character for character in spaced if character.isprintable())


@cache
def own_typeface(bold: Weight) -> FontFile:
    name = f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf"
    return FontFile(fontpkg_atkinson_hyperlegible.ROOT / "files" / name)


@lru_cache(maxsize=4096)
def font_for(text: str, script: str, bold: Weight, writing: Writing) -> FontFile | None:
    """The first that has every character. `script` is Unicode's name for it, such as "Greek"."""
    script = "Han" if _COMMON_CJK.fullmatch(text) else script
    return next((font for font in _fonts(script, bold, writing) if has_all(font, text)), None)


def has_all(font: FontFile, text: str) -> bool:
    rarest_first = sorted(text, reverse=True)  # Each question may have to open the font again.
    return all(_has(font, character) for character in rarest_first if needs_a_glyph(character))


def needs_a_glyph(character: str) -> bool:
    return character.isprintable() and "VARIATION SELECTOR" not in unicodedata.name(character, "")


def lacking(text: str, fonts: Sequence[FontFile]) -> list[str]:
    """The characters that no font has, given the museum's `fonts`."""
    return [character for character, font in _by_character(text, fonts) if font is None]


def files_for(text: str, fonts: Sequence[FontFile]) -> list[Path]:
    return list({font.path: None for _character, font in _by_character(text, fonts) if font})


def script_of(character: str) -> tuple[str, str]:
    """Its name and its code, such as "Greek" and "Grek"."""
    import icu

    script = icu.Script.getScript(character)
    return script.getName(), script.getShortName()


def sized(font: FontFile, pixels: int) -> pygame.font.Font:
    """Set its script and direction before each use."""
    if font.path.suffix != ".ttc":
        return _opened_at(font, pixels)
    shared = opened(font)  # Each copy of a CJK font would take a megabyte or two.
    if shared.point_size != pixels:  # Setting it empties the font's cache of glyphs.
        shared.point_size = pixels
    return shared


@lru_cache(maxsize=160)  # Every screen in Arabic takes about 150.
def _opened_at(font: FontFile, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(font.path, pixels)


@lru_cache(maxsize=16)
def opened(font: FontFile) -> pygame.font.Font:
    if not font.face:
        return pygame.font.Font(font.path)
    # pygame opens only a collection's first face, so a private copy of the header names ours.
    with font.path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    data[12:16] = data[12 + 4 * font.face : 16 + 4 * font.face]
    return pygame.font.Font(data)  # type: ignore[arg-type]


def _by_character(text: str, fonts: Sequence[FontFile]) -> Iterator[tuple[str, FontFile | None]]:
    writing = Writing(fonts=tuple(fonts))
    for character in dict.fromkeys(unicodedata.normalize("NFC", text)):
        if not is_plain(character):
            yield character, font_for(character, script_of(character)[0], False, writing)


def _fonts(script: str, bold: Weight, writing: Writing) -> Iterator[FontFile]:
    if bold == HEADING:
        yield from (font for font in writing.fonts if font.is_for_headings)
    if script in _OWN_SCRIPTS:  # FreeType keeps two fonts open, and asking a third is slow.
        yield own_typeface(bold)
    yield from sorted(
        writing.fonts, key=lambda font: ("bold" in font.path.name.lower()) != bool(bold)
    )
    own = "CJK" if script in _CJK_SCRIPTS else script.replace("_", "")
    for family in (own, *_FOR_SIGNS):
        for style in ("-Bold", "-Regular", "")[not bold :]:
            if path := _noto_files().get(f"NotoSans{family}{style}".lower()):
                yield FontFile(path, _CJK_FACES[writing.cjk] if path.suffix == ".ttc" else 0)


@cache
def _noto_files() -> dict[str, Path]:
    """Noto's files, by names such as "notosansthai-bold", or with no style for all weights."""
    folders = [Path(name).expanduser() for name in _FOLDERS if sys.platform != "win32"]
    for suffix in _PACKAGES:
        if (spec := find_spec(f"fontpkg_noto_sans{suffix}")) and spec.origin:
            folders.append(Path(spec.origin).parent)
    paths = (path for folder in folders for path in folder.rglob("NotoSans*.[ot]t[fc]"))
    return {path.stem.partition("[")[0].lower(): path for path in paths}


@lru_cache(maxsize=20_000)
def _has(font: FontFile, character: str) -> bool:
    if font.path.name.startswith("NotoSansCJK-") and _COMMON_CJK.fullmatch(character):
        return True
    face = _face(font)
    return face is not None and face.get_metrics(character)[0] is not None


@lru_cache(maxsize=32)
def _face(font: FontFile) -> "freetype.Font | None":
    """Open a font so that it can tell a glyph from a missing one's box. pygame.font cannot."""
    from pygame import freetype

    freetype.init()
    try:
        return freetype.Font(font.path, 8, font.face, ucs4=True)
    except (OSError, pygame.error):  # The exhibit that it belonged to has been replaced.
        return None
