"""Symbol speed in the gallery: a walk through its screens, and made-up games for its charts."""

from kiosk.gallery.examples import Examples
from kiosk.gallery.walker import Walker
from kiosk.tasks.symbol_speed import PRACTICE_SYMBOLS, RUN_MS


def _run_symbols(w: Walker) -> Walker:
    for _ in range(PRACTICE_SYMBOLS):
        w.press(w.screen.demo_keys())
    w.snap("symbols-ready").press("#")
    for _ in range(44):
        w.press(w.screen.demo_keys())
    w.go(w.screen.tick(RUN_MS / 2)).snap("symbols").press("0")
    return w.go(w.screen.tick(RUN_MS)).snap("symbols-over").press("#")


def steps(w: Walker) -> None:
    _run_symbols(w.open("symbol-speed").press("#0").snap("symbols-practice")).snap("symbols-result")


def add_games(examples: Examples, ability: int) -> None:
    examples.save("symbol-speed", rank_score=ability * 6 + examples.draws.choice(range(9)))
