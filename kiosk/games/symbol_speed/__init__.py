"""Symbol speed: matching symbols to digits against the clock."""
