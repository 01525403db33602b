"""The visitors' languages, read from gettext .po files so that a museum can add its own."""

import gettext
import io
import logging
from collections.abc import Sequence
from pathlib import Path
from string import Formatter

from kiosk.common.errors import BadInputError
from kiosk.common.words import ENGLISH

_log = logging.getLogger(__name__)

SHIPPED = Path(__file__).parent.with_name("locale")


def load_language(code: str, own_folder: Path) -> gettext.NullTranslations:
    """The museum's file over the shipped one, and English for whatever neither has."""
    catalogs = [
        _read(path) for folder in (own_folder, SHIPPED) if (path := folder / f"{code}.po").is_file()
    ]
    if not catalogs and code != "en":
        raise BadInputError(f"There is no language {code!r}: put {code}.po in {own_folder}.")
    for fallback in catalogs[1:]:
        catalogs[0].add_fallback(fallback)
    return catalogs[0] if catalogs else ENGLISH


class Languages:
    def __init__(self) -> None:
        self.codes: Sequence[str] = ["en"]
        self._catalogs: dict[str, gettext.NullTranslations] = {}

    def load(self, codes: Sequence[str], own_folder: Path) -> list[str]:
        """Blocks. Gives what was wrong with any that had to be left out."""
        catalogs, problems = {}, []
        for code in codes:
            try:
                catalogs[code] = load_language(code, own_folder)
            except BadInputError as error:
                problems.append(str(error))
        self._catalogs, self.codes = catalogs, list(catalogs) or ["en"]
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


def _read(path: Path) -> gettext.GNUTranslations:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    try:
        text = path.read_text(encoding="utf-8-sig")
        catalog = read_po(io.StringIO(text), abort_invalid=True)
        catalog.charset = "utf-8"
        for message in list(catalog):
            originals = [message.id] if isinstance(message.id, str) else message.id
            strings = [message.string] if isinstance(message.string, str) else message.string or ()
            if message.id and not all(_fits(string, originals) for string in strings):
                _log.warning("%s line %s has other {names} than the English.", path, message.lineno)
                del catalog[originals[0]]
        compiled = io.BytesIO()
        write_mo(compiled, catalog)
        compiled.seek(0)
        return gettext.GNUTranslations(compiled)
    except Exception as error:  # Babel and gettext raise many kinds for a file typed by hand.
        raise BadInputError(f"The language file {path} cannot be used: {error}.") from error


def _fits(translation: str, originals: Sequence[str]) -> bool:
    def fields(text: str) -> set[tuple[object, ...]]:
        return {piece[1:] for piece in Formatter().parse(text) if piece[1] is not None}

    try:
        return fields(translation) <= set().union(*map(fields, originals))
    except ValueError:
        return False
