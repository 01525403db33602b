"""A player's own name."""

from kiosk.common.words import _
from kiosk.records import players
from kiosk.screens._multi_tap import MultiTap
from kiosk.screens.base import Screen
from kiosk.screens.query import Query, Waiting
from kiosk.tasks.nicknames import NAME_LENGTHS, is_offensive, name_key


class NameEntry(MultiTap):
    name = "type_name"
    _longest = NAME_LENGTHS[-1]

    def _title(self) -> str:
        return _("Type a name")

    def _submit(self) -> Screen:
        name, player = self._name, self.visit.player
        if len(name_key(name)) not in NAME_LENGTHS:
            return self._set(self._typed, _("A name needs at least 3 letters."))
        if is_offensive(name) or self.services.exhibit.blocked_words.refuses(name):
            return self._set("", _("Please choose a different name."))

        def claimed(free: bool) -> Screen:
            return (
                self._parent
                if free
                else self._set(self._typed, _("Someone has that name, or nearly."))
            )

        return Waiting(
            self.visit,
            Query(self.visit, lambda store: players.claim_name(store, player, name), True),
            claimed,
        )
