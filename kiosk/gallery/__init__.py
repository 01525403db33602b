"""Every screen, with example data."""
