"""Each module is one check. Its `check` takes a card of its own, and yields what it has seen."""
