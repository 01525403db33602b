"""Milliseconds to refreshes, and the verdict on each one. Numbers in, numbers out."""
