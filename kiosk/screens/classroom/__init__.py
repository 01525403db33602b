"""Classroom mode: what the teacher sets up, and what pupils see."""
