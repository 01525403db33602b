"""Decoding an exhibit's files. This is a job's work: it loads Pillow, Babel and markdown-it."""

import io
import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PIL import ImageFont

from kiosk.common._brought import UnfitError, as_text, mistaken_kind
from kiosk.common.progress import Progress
from kiosk.exhibit import _pages, _svg
from kiosk.exhibit._catalogs import compile_catalog
from kiosk.exhibit._copying import read_file
from kiosk.exhibit._folder import (
    FONT,
    LANGUAGE,
    PAGE,
    PAGES,
    PICTURE,
    WORD_LIST,
    Listing,
    Problem,
    kind_of,
)
from kiosk.exhibit._pictures import decode
from kiosk.exhibit.languages import _TEMPLATE, _code_of
from kiosk.tasks._blocked_words import BlockedWords
from kiosk.ui._exhibit import Exhibit
from kiosk.ui._pictures import LOGO_BOX, grounds_lost_on
from kiosk.ui._sheets import PICTURE_BOX, paginate
from kiosk.ui.logo import Logo, _from_pixels
from kiosk.upkeep._limits import limit_this_job

_CPU_S_A_FILE = 15
_SHARPEST_PICTURES = 2  # Pixels to a layout unit, as at 1080p. Forty of them then take 160 MB.
_MOST_SHEETS = 60  # Of one page.


def decode_files(
    listing: Listing, names: Sequence[str], languages: Sequence[str], scale: float, at: Progress
) -> Exhibit:
    """Before each file, `at` is told its place in `names`, from 1, as a share of their number.

    Fonts must come before pictures, which may use them, and pages before their pictures.
    """
    decoder = _Decoder(listing, languages, scale)
    for place, name in enumerate(names, start=1):
        limit_this_job(_CPU_S_A_FILE)
        at(place / len(names))
        try:
            decoder.take(name)
        except UnfitError as error:
            decoder.exhibit.problems.append(Problem(name, str(error)))
        except MemoryError:
            decoder.exhibit.problems.append(Problem(name, "needs too much memory; make it smaller"))
    return decoder.exhibit


class _Decoder:
    def __init__(self, listing: Listing, languages: Sequence[str], scale: float) -> None:
        self.exhibit = Exhibit()
        self._listing = listing
        self._languages = languages
        self._scale = scale
        self._families: dict[Path, str] = {}  # Of the museum's fonts.
        self._wanted: set[str] = set()  # The pictures that a page shows.

    def take(self, name: str) -> None:
        takers = {
            FONT: self._font,
            WORD_LIST: self._words,
            LANGUAGE: self._language,
            PAGE: self._page,
            PICTURE: self._picture,
        }
        takers[kind_of(name)](name)

    def _font(self, name: str) -> None:
        data = read_file(self._listing, name)
        try:
            family = ImageFont.truetype(io.BytesIO(data)).getname()[0]
        except OSError as error:
            what = mistaken_kind(data) or "damaged, or not a font"
            raise UnfitError(f"is {what}; use a .ttf or .otf file") from error
        self._families[self._listing.files[name]] = family or ""

    def _words(self, name: str) -> None:
        text = re.sub(r"#.*", "", self._text(name))
        self.exhibit.blocked_words = BlockedWords(re.split(r"[\n,;\t]", text))

    def _language(self, name: str) -> None:
        if (code := _code_of(name)) not in self._languages:
            self._caution(name, f'is not used; add "{code}" to languages, under [visitor]')
            return
        self.exhibit.catalogs[code], cautions = compile_catalog(self._text(name), _TEMPLATE)
        for caution in cautions:
            self._caution(name, caution)

    def _page(self, name: str) -> None:
        stem, language = _pages.name_and_language(name)
        parsed = [self._with_its_picture(name, one) for one in _pages.parse(self._text(name))]
        sheets = tuple(sheet for long in parsed[: _MOST_SHEETS + 1] for sheet in paginate(long))
        article = _pages.Article(name, stem, language, sheets)
        twins = [
            one for one in self.exhibit.articles if (one.name, one.language) == (stem, language)
        ]
        if len(sheets) > _MOST_SHEETS:
            raise UnfitError(f"fills over {_MOST_SHEETS} screens, the most for one page")
        if not sheets:
            self._caution(name, "is empty, so it is not shown")
        elif twins:
            self._caution(name, f"is not shown, since {twins[0].file} has its name")
        elif not any(_pages.for_language([article], code) for code in self._languages):
            self._caution(name, f'is not shown; add "{language}" to languages, under [visitor]')
        else:
            self.exhibit.articles.append(article)
            self._wanted |= {sheet.picture for sheet in sheets}

    def _with_its_picture(self, page: str, sheet: _pages.Sheet) -> _pages.Sheet:
        """The picture gets its name in the listing. It is never looked for anywhere else."""
        if not sheet.picture:
            return sheet
        written = sheet.picture.replace("\\", "/")
        beside = (posixpath.join(one, written) for one in (posixpath.dirname(page), PAGES, ""))
        found = (self._listing.find(posixpath.normpath(path)) for path in beside)
        name = next((one for one in found if one and kind_of(one) is PICTURE), "")
        if not name:
            cause = "is missing"
            if re.match(r"\w+:|[/~]|\.\./", written):
                cause = f"is outside the folder {PAGES}; copy it in, and give just its name"
            self.exhibit.problems.append(Problem(page, f"its picture {written[:80]} {cause}"))
        return replace(sheet, picture=name)

    def _picture(self, name: str) -> None:
        if name == self._listing.logo:
            self.exhibit.logo = self._decoded(name, LOGO_BOX, self._scale)
        if name in self._wanted:
            scale = min(self._scale, _SHARPEST_PICTURES)
            self.exhibit.pictures[name] = self._decoded(name, PICTURE_BOX, scale)

    def _decoded(self, name: str, box: tuple[int, int], scale: float) -> Logo:
        data, families = read_file(self._listing, name), self._families
        image = decode(data, (round(box[0] * scale), round(box[1] * scale)), list(families))
        if _svg.is_svg(data) and (lacking := _svg.lacking_typefaces(data, [*families.values()])):
            mend = "put that font in fonts, or turn the lettering into outlines"
            self._caution(name, f"is lettered in {lacking[0]}, so another typeface is used; {mend}")
        plain = _from_pixels(image.tobytes(), image.size)
        return replace(plain, lost_on=grounds_lost_on(plain.surface))

    def _text(self, name: str) -> str:
        return as_text(read_file(self._listing, name))

    def _caution(self, name: str, cause: str) -> None:
        self.exhibit.cautions.append(Problem(name, cause))
