"""The host's lines into a guest: QEMU's monitor, the guest agent and the kiosk's trace."""

import json
import socket
import time
from contextlib import suppress

from tests.appliance.host import CheckError, expect

PATIENCE_S = 480  # Only there to end a check that has hung.


def eventually(condition, what, seconds=PATIENCE_S, every=0.05):
    """Wait for something true, and give it."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        expect(time.monotonic() < deadline, f"Waited {seconds} s for {what}.")
        time.sleep(every)
    return found


class Commands:
    """QMP, which the monitor and the guest agent both speak."""

    def __init__(self, connection: socket.socket):
        connection.settimeout(PATIENCE_S)
        self._connection = connection
        self._lines = connection.makefile("rb")
        self._events = {}  # The latest of each kind that came while an answer was awaited.

    def __call__(self, name, arguments=None, passing=None):
        """Gives the answer. `passing` is an open file to hand over with the request."""
        request = json.dumps({"execute": name, "arguments": arguments or {}}).encode() + b"\n"
        try:
            if passing:
                socket.send_fds(self._connection, [request], [passing.fileno()])
            else:
                self._connection.sendall(request)
            for line in self._lines:
                answer = json.loads(line)
                if "error" in answer:
                    raise CheckError(f"{name} was refused: {answer['error']['desc']}")
                if "return" in answer:
                    return answer["return"]
                self._events[answer.get("event")] = answer.get("data")
        except OSError as error:
            raise CheckError(f"No answer to {name}: {error}.") from error
        raise CheckError(f"The guest stopped during {name}.")

    def event(self, name):
        """Wait for one, and give its data."""
        if name in self._events:
            return self._events.pop(name)
        with suppress(OSError):
            for line in self._lines:
                if (message := json.loads(line)).get("event") == name:
                    return message["data"]
        raise CheckError(f"QEMU never reported {name}.")

    def close(self):
        self._lines.close()
        self._connection.close()


class Trace:
    """The kiosk's trace, which reaches the host as it is written and so outlives the guest."""

    def __init__(self, path, alive):
        self._path = path
        self._alive = alive
        self._seen = 0

    @property
    def lines(self):
        return [json.loads(line) for line in self._path.read_text().split("\n")[:-1]]

    def of(self, event):
        return [line for line in self.lines if line["event"] == event]

    def skip(self):
        """Let `next` see only what comes after now."""
        self._seen = len(self.lines)

    def until(self, event, **fields):
        """The unread lines, up to and including the next that matches."""

        def look():
            alive = self._alive()
            unread = self.lines[self._seen :]
            for count, line in enumerate(unread, start=1):
                if line["event"] == event and fields.items() <= line.items():
                    self._seen += count
                    return unread[:count]
            expect(alive, f"The guest stopped before {event} {fields}.")
            return None

        return eventually(look, f"{event} {fields} in the trace", every=0.02)

    def next(self, event, **fields):
        return self.until(event, **fields)[-1]

    def screen(self, *names):
        """The next screen's name, which must be one of `names`."""
        name = self.next("screen")["name"]
        expect(name in names, f"The screen is {name}, not {' or '.join(names)}.")
        return name
