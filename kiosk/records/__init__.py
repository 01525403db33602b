"""The database of session summaries, and its export."""
