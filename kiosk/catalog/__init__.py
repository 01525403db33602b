"""What tasks and lessons there are, as values that need no display."""
