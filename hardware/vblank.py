"""The kernel's count of refreshes, read beside SDL on KMS (Linux only)."""

import array
import fcntl
import os
import struct
from pathlib import Path

from hardware.processes import open_files

# From the kernel's drm.h and drm_mode.h.
_GET_RESOURCES = 0xC04064A0
_GET_SEQUENCE = 0xC018643B
_RESOURCES = struct.Struct("4Q8I")  # Four list addresses, their four lengths, size limits.
_SEQUENCE = struct.Struct("IIQq")  # CRTC, active, count, monotonic nanoseconds.
_MOST_CRTCS = 32


class VblankCounter:
    """Reads the first lit output of the card that this process draws on.

    Make it after SDL has opened the display: whoever opens a card first becomes its master.
    Cards and CRTCs are numbered differently from boot to boot, so neither is assumed.
    """

    def __init__(self) -> None:
        self._descriptor: int | None = None
        self._crtc = 0
        self._cards = [os.open(card, os.O_RDWR | os.O_CLOEXEC) for card in _cards_in_use()]

    @property
    def card_gone(self) -> bool:
        """Whether the card was removed, as a boot frame buffer is when the real driver loads."""
        return any(os.fstat(card).st_nlink == 0 for card in self._cards)

    def read(self) -> tuple[int, float] | None:
        """The count and the time of the latest refresh in ms, or None with no lit output."""
        if self._descriptor is not None:
            return _sequence(self._descriptor, self._crtc)
        # SDL sets the video mode with its first flip, so the search cannot be made earlier.
        for card in self._cards:
            for crtc in _crtcs(card):
                if reading := _sequence(card, crtc):
                    self._descriptor, self._crtc = card, crtc
                    return reading
        return None

    def close(self) -> None:
        while self._cards:
            os.close(self._cards.pop())
        self._descriptor = None


def _cards_in_use() -> list[Path]:
    return sorted({target for target in open_files().values() if target.match("/dev/dri/card*")})


def _crtcs(card: int) -> list[int]:
    ids = array.array("I", [0] * _MOST_CRTCS)
    request = _RESOURCES.pack(0, ids.buffer_info()[0], 0, 0, 0, _MOST_CRTCS, 0, 0, 0, 0, 0, 0)
    try:
        count = _RESOURCES.unpack(fcntl.ioctl(card, _GET_RESOURCES, request))[5]
    except OSError:
        return []
    return list(ids[:count])


def _sequence(card: int, crtc: int) -> tuple[int, float] | None:
    try:
        answer = fcntl.ioctl(card, _GET_SEQUENCE, _SEQUENCE.pack(crtc, 0, 0, 0))
    except OSError:
        return None
    _, active, count, nanoseconds = _SEQUENCE.unpack(answer)
    return (count, nanoseconds / 1e6) if active else None
