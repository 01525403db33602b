"""Span Kiosk: a walk-up memory exhibit."""

from kiosk import _old_names

_old_names.install()
