"""The flow that tasks share: present, void and Continue, Stop, and the way to the result."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from hardware.keypads.keys import Key
from kiosk.play.visit import Visit
from kiosk.screens.base import Action, Screen
from kiosk.screens.presentation import Presentation
from kiosk.task_names import task_title
from kiosk.tasks.game import Ending, Game, Phase
from kiosk.ui.page import Page
from kiosk.ui.widgets import header, message
from kiosk.words import _


class Play(ABC):
    """One game's way through its screens."""

    def __init__(self, visit: Visit, task: str, game: Game) -> None:
        self.visit = visit
        self.session = visit.begin(task, game)

    @property
    def title(self) -> str:
        return task_title(self.session.task)

    @abstractmethod
    def trial(self) -> Screen:
        """Begin the next trial."""

    @abstractmethod
    def result(self) -> Screen: ...

    def onward(self) -> Screen:
        return self.result() if self.session.ending else self.trial()

    def present(self, phases: Sequence[Phase], then: Screen) -> Screen:
        return Presentation(self.visit, self.session, phases, then, lambda: Void(self), self.stop)

    def stop(self) -> Screen:
        self.session.end(Ending.STOPPED)
        return self.result()


class InPlay(Screen):
    """A screen in the middle of a game."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.visit)
        self.play = play

    def stop_actions(self) -> list[Action]:
        return [
            Action(Key.BACK, _("Stop here"), lambda: _ConfirmStop(self)),
            Action(Key.STOP, "", self.play.stop),
        ]


class Void(InPlay):
    name = "void"

    def actions(self) -> list[Action]:
        return [Action(Key.ENTER, _("Continue"), self.play.onward)]

    def draw(self, page: Page) -> None:
        header(page, self.play.title)
        if self.play.session.ending:
            title = _("Sorry, the screen can't keep up")
            detail = _("It is nothing you did. This game has to end here, and your score is kept.")
        else:
            title = _("Oops, the screen hiccuped")
            detail = _("That one was not fair, so it does not count. You get a new one.")
        message(page, title, detail, "void")


class _ConfirmStop(Screen):
    name = "confirm_stop"

    def __init__(self, asked_from: InPlay) -> None:
        super().__init__(asked_from.visit)
        self._from = asked_from

    def actions(self) -> list[Action]:
        return [
            Action(Key.ENTER, _("Yes, stop"), self._from.play.stop),
            Action(Key.BACK, _("Keep playing"), lambda: self._from),
            Action(Key.STOP, "", self._from.play.stop),
        ]

    def draw(self, page: Page) -> None:
        header(page, self._from.play.title)
        message(page, _("Stop here?"), _("You will see how far you got."))
