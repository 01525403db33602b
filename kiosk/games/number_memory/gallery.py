"""Number memory in the gallery: a walk through its screens, and made-up games for its charts."""

from kiosk.gallery.examples import Examples
from kiosk.gallery.walker import Walker


def steps(w: Walker) -> None:
    w.open("number-memory").play("+" * 8).press("#").snap("number-present")
    w.type_answer(lambda digits: digits[:4] + digits[5:]).press("#").snap("number-feedback")
    w.press("#").snap("number-result").play("+" * 39).press("#").snap("number-present-longest")
    w.type_answer(lambda digits: digits + "12345").snap("number-recall-longest").press("#")
    w.snap("number-feedback-longest")


def add_games(examples: Examples, ability: int) -> None:
    examples.save("number-memory", span=ability + 2, rank_score=ability + 2)
