"""Keyboards, USB number pads, serial bridges and GPIO matrices, all as the same twelve keys."""
