"""The voices that espeak-ng has."""

import re
import subprocess
from functools import cache

# The plain Mandarin voice reads characters as if their pinyin were English.
_BETTER = {"zh": "cmn-latn-pinyin", "zh-hk": "yue", "zh-mo": "yue"}
# This one cannot read kanji, and says "Chinese letter" in English for each.
_UNFIT = ("ja",)


@cache
def installed_voices() -> dict[str, str]:
    """The voice for each language tag, such as "pt-br". It blocks the first time."""
    try:
        done = subprocess.run(
            ["espeak-ng", "--voices"], capture_output=True, check=True, timeout=20
        )
    except (OSError, subprocess.SubprocessError):
        return {}
    listing = done.stdout.decode(errors="replace").lower()
    tags = re.findall(r"^ *\d+ +(\S+)", listing, re.M) + re.findall(
        r"\(([a-z0-9-]+) \d+\)", listing
    )
    voices = {tag: tag for tag in tags if tag not in _UNFIT}
    return voices | {tag: voice for tag, voice in _BETTER.items() if voice in voices}
