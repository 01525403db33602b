"""Pattern: a span for places, which needs no reading."""
