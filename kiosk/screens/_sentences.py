"""Joining a screen's lines for speech."""

_ENDS = tuple(".!?\N{IDEOGRAPHIC FULL STOP}\N{FULLWIDTH EXCLAMATION MARK}\N{ARABIC QUESTION MARK}")


def sentences(*lines: str) -> str:
    """Each gets one closing mark. A voice pauses at it, and would read out a second one."""
    trimmed = filter(None, map(str.strip, lines))
    return " ".join(line if line.endswith(_ENDS) else f"{line}." for line in trimmed)
