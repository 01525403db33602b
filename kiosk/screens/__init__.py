"""Screens take keys and give a scene and where to go next."""
