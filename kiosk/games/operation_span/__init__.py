"""Operation span: judging sums while holding letters."""
