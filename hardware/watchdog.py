"""Telling systemd that the program is up, and still turning."""

import math
import os
import socket
from contextlib import suppress

from hardware.clock import Clock

_FEED_EVERY_MS = 1000


class Watchdog:
    """Does nothing outside a `Type=notify` service, and never waits."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._fed_ms = -math.inf
        # Taken out of the environment, so that no child process speaks for this one.
        address = os.environ.pop("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) if address else None

    def starting(self, status: str) -> None:
        """Ask for more time."""
        self._send(f"STATUS={status}\nEXTEND_TIMEOUT_USEC=120000000")

    def feed(self) -> None:
        """Call at every turn of the frame loop. The first call says that the service is ready."""
        now = self._clock.ms()
        if now - self._fed_ms >= _FEED_EVERY_MS:
            self._send("WATCHDOG=1" if self._fed_ms > -math.inf else "READY=1\nSTATUS=Running")
            self._fed_ms = now

    def close(self) -> None:
        if self._socket:
            self._socket.close()

    def _send(self, message: str) -> None:
        if self._socket:
            with suppress(OSError):
                self._socket.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)
