"""Everything a visitor reads goes through `_` or `ngettext`, in the language now in use."""

import gettext

_catalog = gettext.NullTranslations()


def _(message: str, **values: object) -> str:
    return _catalog.gettext(message).format(**values)


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """`{count}` in the message stands for the number."""
    return _catalog.ngettext(one, many, count).format(count=count, **values)
