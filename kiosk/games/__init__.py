"""A folder for each task. Its `spec.py` describes it, and nothing else names it."""
