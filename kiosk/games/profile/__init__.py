"""The memory profile, and its calculator."""
