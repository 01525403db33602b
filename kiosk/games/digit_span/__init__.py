"""Digit span, forward and backward."""
