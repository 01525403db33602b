"""A museum's own files, decoded and ready to show."""

from dataclasses import dataclass, field

from kiosk.exhibit._folder import Problem
from kiosk.exhibit._pages import Article, Place, for_language
from kiosk.tasks._blocked_words import BlockedWords
from kiosk.ui.logo import Logo


@dataclass(eq=False)
class Exhibit:
    """A file with a problem is left out, and the rest is still shown."""

    logo: Logo | None = None
    articles: list[Article] = field(default_factory=list)  # Already divided into sheets that fit.
    pictures: dict[str, Logo] = field(default_factory=dict)  # By the name that a sheet gives.
    catalogs: dict[str, bytes] = field(default_factory=dict)  # Compiled, by language.
    blocked_words: BlockedWords = field(default_factory=BlockedWords)
    problems: list[Problem] = field(default_factory=list)
    cautions: list[Problem] = field(default_factory=list)

    def pages(self, place: Place, language: str) -> list[Article]:
        return [one for one in for_language(self.articles, language) if one.place == place]
