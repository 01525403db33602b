"""A language: its code however it is spelt, those that it falls back to, and how it is written.

Babel and ICU are imported late, so that an English kiosk starts without them.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from gettext import NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from babel import Locale

CODE = "[a-z]{2,3}([_-][a-zA-Z0-9]{2,4}){0,2}"


class FontFile(NamedTuple):
    """One font that a museum has brought."""

    path: Path
    face: int = 0  # In a file that holds several.
    stamp: int = 0  # Tells it from a file that it has replaced.
    is_for_headings: bool = False


class Language(NullTranslations):
    """One language's words: from the first of `layers` that has them, or else the English."""

    def __init__(
        self,
        code: str,
        layers: Iterable[NullTranslations] = (),
        fonts: Sequence[FontFile] = (),
    ) -> None:
        super().__init__()
        self.code = code
        self.fonts = tuple(fonts)  # The museum's own.
        for layer in layers:
            self.add_fallback(layer)

    def gettext(self, message: str) -> str:
        return message and super().gettext(message)  # For a blank, gettext gives a file's header.

    @cached_property
    def is_english(self) -> bool:
        return self.code == "en"

    @cached_property
    def locale(self) -> "Locale":
        """The nearest that Babel knows. Plain English has British dates, as its words are."""
        from babel import Locale, localedata

        known = (code for code in lineage(self.code) if localedata.exists(code))
        return Locale.parse("en_GB" if self.is_english else next(known, "en_GB"))

    @cached_property
    def is_right_to_left(self) -> bool:
        return not self.is_english and self.locale.text_direction == "rtl"

    @cached_property
    def script(self) -> str:
        """Its script as Unicode names it, such as "Latn" or "Hant". Blank if not known."""
        return "Latn" if self.is_english else _in_full(self.code)[1]

    @cached_property
    def other_letters(self) -> tuple[str, ...]:
        """Its alphabet, unless that is the Latin one."""
        if self.script in ("Latn", ""):
            return ()
        import icu

        return tuple(filter(str.isalpha, icu.LocaleData(self.code).getExemplarSet(0, 0)))


@lru_cache(maxsize=256)
def canonical(code: str) -> str:
    """A code's usual spelling: "pt_BR" for "PT-br", and "zh_Hans" for "zh_hans"."""
    language, *rest = re.split("[_-]", code.strip().lower())
    return "_".join(
        [language, *(part.title() if len(part) == 4 else part.upper() for part in rest)]
    )


@cache
def lineage(code: str) -> tuple[str, ...]:
    """The codes whose files can serve this one, the nearest first.

    So `fr` serves `fr_CA`, and `zh_CN` serves `zh_Hans`. Another script never serves: `zh_Hans`
    is no use to `zh_TW`.
    """
    from babel.core import get_global

    code = canonical(code)
    language, script, region = _in_full(code)
    wider = get_global("parent_exceptions").get(f"{language}_{region}", "")  # es_419, for es_MX.
    forms = [(language, script, region), (language, region), (wider,), (language, script)]
    usual = _in_full(f"{language}_{script}")[2]
    forms += [(language,), (language, script, usual), (language, usual)]
    codes = ("_".join(filter(None, form)) for form in forms)
    return tuple(
        dict.fromkeys([code, *(one for one in codes if _in_full(one)[1] == script and one)])
    )


def _in_full(code: str) -> tuple[str, str, str]:
    """The language, script and region, with the likeliest for those that the code leaves out."""
    from babel.core import get_global

    language, *rest = code.split("_")
    likely = get_global("likely_subtags")
    guess = likely.get(code) or likely.get("_".join([language, *rest[:1]])) or likely.get(language)
    _language, script, region = (guess or "__").split("_")
    script = next((part for part in rest if len(part) == 4), script)
    return language, script, next((part for part in rest if 0 < len(part) < 4), region)
