"""The screens of the memory profile and its calculator."""
