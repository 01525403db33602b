"""What `doctor` measures: a test trial, and a short run of the real program."""
