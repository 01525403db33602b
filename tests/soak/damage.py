"""Each sector zeroed, and seeded bit flips, in the database, its WAL and a snapshot."""

import logging
import os
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.support.damage import Card


def attempt(card, harm):
    """The number of games lost, or what went wrong."""
    logging.getLogger("kiosk").addHandler(logging.NullHandler())
    with tempfile.TemporaryDirectory() as folder:
        try:
            return card.suffer(harm, Path(folder))
        except Exception:
            return traceback.format_exc(limit=-4)


def main(flips=2000):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    failures = 0
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        card = Card(Path(folder))
        for kind, harms in (("bit flips", card.flips(flips)), ("sectors", card.every_sector())):
            losses = Counter()
            outcomes = pool.map(partial(attempt, card), harms, chunksize=20)
            for harm, outcome in zip(harms, outcomes, strict=True):
                if isinstance(outcome, str):
                    failures += 1
                    print(harm, outcome, sep="\n", flush=True)
                else:
                    losses[outcome] += 1
            print(
                f"damage: {len(harms):,} {kind} on {len(card.games)} games. {losses[0]:,} lost "
                f"no game, and {losses.total() - losses[0]} hit a game's only copy. The most "
                f"games lost at once, all counted: {max(losses, default=0)}",
                flush=True,
            )
    assert not failures, f"{failures} went wrong"
