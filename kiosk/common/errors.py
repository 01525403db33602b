"""Failures whose message is fit to show a person."""


class KioskError(Exception):
    """Something went wrong that the message explains. The command exits with 1."""


class BadInputError(KioskError):
    """The cause is an argument or a file that someone gave. The command exits with 2."""
