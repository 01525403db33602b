"""The visitors' languages, read from gettext .po files so that a museum can add its own."""

import gettext
import io
import logging
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from kiosk.common._brought import UnfitError, as_text, read_bytes
from kiosk.common.errors import BadInputError
from kiosk.common.words import ENGLISH
from kiosk.exhibit._folder import LANGUAGE, entries, key

_log = logging.getLogger(__name__)

SHIPPED = Path(__file__).parent.with_name("locale")
_TEMPLATE = SHIPPED / "messages.pot"


def load_language(code: str, own_folder: Path) -> gettext.NullTranslations:
    """The museum's file over the shipped one, and English for whatever neither has."""
    return _catalog(code, _compile_own(code, own_folder))


class Languages:
    def __init__(self) -> None:
        self.codes: Sequence[str] = ["en"]
        self._catalogs: dict[str, gettext.NullTranslations] = {}

    def load(self, codes: Sequence[str], own_folder: Path) -> list[str]:
        """Blocks. Gives what was wrong with any that had to be left out."""
        usable, problems = {}, []
        for code in codes:
            try:
                usable[code] = _compile_own(code, own_folder)
            except BadInputError as error:
                problems.append(str(error))
        self._use(list(usable), usable)
        return problems

    def catalog(self, code: str) -> gettext.NullTranslations:
        return self._catalogs.get(code, ENGLISH)

    def after(self, code: str) -> str:
        codes = self.codes
        return codes[(codes.index(code) + 1) % len(codes)] if code in codes else codes[0]

    def own_name(self, code: str) -> str:
        # Translators: the name of your language, in your language.
        name = self.catalog(code).gettext("English")
        return code if name == "English" and code != "en" else name

    def _use(self, codes: Sequence[str], own: Mapping[str, bytes | None]) -> None:
        """`own` has the museum's files, compiled. A language with no words at all is left out."""
        catalogs = {
            code: _catalog(code, own.get(code))
            for code in codes
            if own.get(code) or _is_built_in(code)
        }
        self._catalogs, self.codes = catalogs, list(catalogs) or ["en"]


def _is_built_in(code: str) -> bool:
    return code == "en" or (SHIPPED / f"{code}.po").is_file()


def _code_of(file: str) -> str:
    return PurePosixPath(key(file)).stem


def _catalog(code: str, own: bytes | None) -> gettext.NullTranslations:
    if own is None:
        return _shipped(code)
    catalog = gettext.GNUTranslations(io.BytesIO(own))
    catalog.add_fallback(_shipped(code))
    return catalog


@cache
def _shipped(code: str) -> gettext.NullTranslations:
    if code == "en" or not _is_built_in(code):
        return ENGLISH
    from kiosk.exhibit._catalogs import compile_catalog

    text = (SHIPPED / f"{code}.po").read_text(encoding="utf-8")
    return gettext.GNUTranslations(io.BytesIO(compile_catalog(text)[0]))


def _compile_own(code: str, own_folder: Path) -> bytes | None:
    """In this process. The kiosk has a job do it, under limits of time and memory."""
    from kiosk.exhibit._catalogs import compile_catalog

    try:
        for path in entries(own_folder, r".*\.po"):
            if _code_of(path.name) == code:
                text = as_text(read_bytes(path, LANGUAGE.most_bytes, "a language file"))
                compiled, cautions = compile_catalog(text)
                for caution in cautions:
                    _log.warning("%s %s.", path, caution)
                return compiled
    except UnfitError as error:
        path = own_folder / f"{code}.po"
        raise BadInputError(f"The language file {path} cannot be used: {error}.") from error
    if not _is_built_in(code):
        raise BadInputError(f"There is no language {code!r}: put {code}.po in {own_folder}.")
    return None
