"""Tones that the program makes, and speech from espeak-ng. A missing sound card is no error."""

import array
import math
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame

_RATE = 22_050  # espeak-ng's own, so that its samples need no conversion.
_WAV_HEADER = 44
_AUDIBLE = 300

Clip = pygame.mixer.Sound


class Sound:
    """Plays one clip at a time."""

    def __init__(self) -> None:
        self.available = _may_have_a_card()
        if self.available:
            try:
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            except pygame.error:
                self.available = False
        self._espeak = shutil.which("espeak-ng")

    @property
    def can_speak(self) -> bool:
        return self.available and self._espeak is not None

    def tune(self, notes: Sequence[tuple[float, int]]) -> Clip:
        """Each note is a pitch in Hz and a length in ms, struck softly and left to fade."""
        samples = array.array("h")
        for hz, ms in notes:
            count = _RATE * ms // 1000
            samples.extend(
                int(
                    14_000
                    * min(1, n / 60)
                    * (1 - n / count) ** 2
                    * math.sin(math.tau * hz * n / _RATE)
                )
                for n in range(count)
            )
        return Clip(buffer=samples)

    def speech(self, text: str, voice: str) -> Clip:
        """Blocks. The silence at the start is cut, so that a word begins when it is played."""
        assert self._espeak, "ask can_speak first"
        command = [self._espeak, "--stdout", "--stdin", "-b", "1", "-s", "160", "-v", voice]
        done = subprocess.run(
            command, input=text.encode(), capture_output=True, check=True, timeout=20
        )
        samples = array.array("h", done.stdout[_WAV_HEADER:])
        start = next((index for index, value in enumerate(samples) if abs(value) > _AUDIBLE), 0)
        return Clip(buffer=samples[start:] or array.array("h", [0]))

    def play(self, clip: Clip, volume: float) -> None:
        channel = pygame.mixer.Channel(0)
        channel.play(clip)
        channel.set_volume(volume)

    @property
    def playing(self) -> bool:
        return self.available and pygame.mixer.get_busy()

    def stop(self) -> None:
        if self.available:
            pygame.mixer.stop()

    def close(self) -> None:
        pygame.mixer.quit()


def _may_have_a_card() -> bool:
    """With none, ALSA prints a screenful of complaints as it is asked."""
    named = any(name in os.environ for name in ("SDL_AUDIODRIVER", "PULSE_SERVER"))
    return named or sys.platform != "linux" or any(Path("/dev/snd").glob("pcm*p"))
