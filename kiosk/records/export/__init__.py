"""Export folders: what is in them, and how they are written safely."""
