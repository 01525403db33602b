"""Operation span in the gallery: a walk through its screens, and made-up games for its charts."""

from kiosk.gallery.examples import Examples
from kiosk.gallery.walker import Walker


def steps(w: Walker) -> None:
    w.open("operation-span").press("#").snap("sums-equation")
    w.type_answer(lambda keys: keys[:2]).snap("sums-recall").press("#").snap("sums-feedback")
    w.press("#").snap("sums-result")
    w.open("operation-span").press("8#")
    w.watch(answering=False)  # Every equation runs out of time.
    w.press("1234567890123").snap("sums-recall-longest").press("##").snap("sums-result-longest")


def add_games(examples: Examples, ability: int) -> None:
    percent = examples.draws.choice((33, 67, 67, 100))
    examples.save("operation-span", conditions={"level": 1}, rank_score=percent)
