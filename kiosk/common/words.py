"""Everything a visitor reads goes through `_` or `ngettext`, in the language now in use."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ENGLISH = gettext.NullTranslations()

# For each thread apart, so that logs and reports stay in English.
_catalog = ContextVar("catalog", default=ENGLISH)


def use_language(catalog: gettext.NullTranslations) -> None:
    _catalog.set(catalog)


@contextmanager
def _in_language(catalog: gettext.NullTranslations) -> Iterator[None]:
    """For a few words in another language than the rest of the screen."""
    before = _catalog.set(catalog)
    try:
        yield
    finally:
        _catalog.reset(before)


def _(message: str, **values: object) -> str:
    return _catalog.get().gettext(message).format(**values)


def N_(message: str) -> str:
    """Marks English that is kept in a value, and is passed through `_` when it is shown."""
    return message


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """`{count}` in the message stands for the number."""
    return _catalog.get().ngettext(one, many, count).format(count=whole(count), **values)


def decimal(value: float, places: int = 1) -> str:
    return f"{value:.{places}f}".replace(".", _marks()[1])


def whole(value: int) -> str:
    return f"{value:,}".replace(",", _marks()[0])


def percentage(value: int) -> str:
    return _("{number}%", number=value)


def _marks() -> tuple[str, str]:
    # Translators: write this number as your language does, with one mark in each place.
    example = _("1,000.5")
    return (example[1], example[5]) if len(example) == 7 else (",", ".")
