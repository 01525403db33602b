"""Displays, keypads and the machine itself. Knows nothing of memory tasks."""
