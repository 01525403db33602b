"""The rules of the tasks. No display, clock or I/O: a seed goes in."""
