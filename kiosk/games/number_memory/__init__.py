"""Number memory: one look at a whole number."""
