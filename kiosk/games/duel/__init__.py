"""Duel: digit span for two to four at one keypad."""
