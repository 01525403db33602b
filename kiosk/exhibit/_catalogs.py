"""Compiling a .po file, as a translator's tool or a text editor saved it. It loads Babel."""

import gettext
import io
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from kiosk.common._brought import UnfitError, is_invisible

_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s*)?".*")?')
_COUNTS_TRIED = 200


def compile_catalog(text: str, template: Path | None = None) -> tuple[bytes, list[str]]:
    """The .mo file, and a caution for whatever was left out of it.

    An entry that is left out falls back to the built-in words. With a `template`, so does one
    that is not in it.
    """
    catalog, left_out = _parse(text), dict[str, list[Message]]()
    for message in list(catalog):
        if message.id and (why := _unusable(message, template)) is not None:
            catalog.delete(message.id, message.context)
            left_out.setdefault(why, []).append(message)
    compiled = io.BytesIO()
    try:
        write_mo(compiled, catalog)
        plural = gettext.GNUTranslations(io.BytesIO(compiled.getvalue())).plural  # type: ignore[attr-defined]
        if not all(0 <= plural(count) < catalog.num_plurals for count in range(_COUNTS_TRIED)):
            raise ValueError("it gives more forms than nplurals")
    except (ValueError, ArithmeticError, LookupError, RecursionError) as error:
        raise UnfitError(f"has a Plural-Forms line that cannot be used: {error}") from error
    return compiled.getvalue(), [_caution(why, ones) for why, ones in left_out.items() if why]


def _parse(text: str) -> Catalog:
    text = re.sub(r'(?m)^(msg[^\s"]+)[^\S\n]*"', r'\1 "', text)  # Babel wants one plain space.
    for number, line in enumerate(text.split("\n"), start=1):
        if not _LINE.fullmatch(line.strip()):  # Babel would drop a letter at each end of it.
            mend = 'write msgid or msgstr, and then text in "straight quotes"'
            raise UnfitError(f"line {number}: cannot understand {line.strip()[:60]!r}; {mend}")
    try:
        catalog = read_po(io.StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise UnfitError(f"line {error.lineno + 1}: is out of place in its entry") from error
    except (ValueError, LookupError) as error:
        raise UnfitError(f"has a header that cannot be understood: {error}") from error
    catalog.charset = "utf-8"
    return catalog


def _unusable(message: Message, template: Path | None) -> str | None:
    """Why it cannot be used, or None. An entry that is simply empty gives a blank."""
    originals, strings = _forms(message.id), _forms(message.string or "")
    if all(map(is_invisible, strings)):
        return ""
    if template and originals != _messages_in(template).get(originals[0]):
        return "is not a sentence of the kiosk; its msgid must be exactly as in messages.pot"
    if any(map(is_invisible, strings)):
        return "has an empty plural form"
    if message.fuzzy:
        return 'is marked "Needs work" (fuzzy)'
    if not all(_fits(string, originals) for string in strings):
        return "has other {names} than the English"
    return None


def _caution(why: str, messages: Sequence[Message]) -> str:
    first = messages[0]
    more = f", nor are {len(messages) - 1} more like it" if messages[1:] else ""
    return f"line {first.lineno}: {_forms(first.id)[0][:40]!r} {why}, so it is not used{more}"


def _forms(text: str | Sequence[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fits(translation: str, originals: Sequence[str]) -> bool:
    def fields(text: str) -> set[tuple[object, ...]]:
        return {piece[1:] for piece in Formatter().parse(text) if piece[1] is not None}

    try:
        return fields(translation) <= set().union(*map(fields, originals))
    except ValueError:
        return False


@cache
def _messages_in(template: Path) -> dict[str, tuple[str, ...]]:
    with template.open("rb") as file:
        return {_forms(one.id)[0]: _forms(one.id) for one in read_po(file)}
