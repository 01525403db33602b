"""The settings file: what it can hold, and how it is read and rewritten."""
