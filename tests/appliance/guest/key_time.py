"""Print when the kernel got the next key press on the number pad, in monotonic milliseconds."""

import fcntl
import os
import struct
import time
from pathlib import Path

_EVENT = struct.Struct("qqHHi")
_SET_CLOCK, _KEY, _DOWN = 0x400445A0, 1, 1

pad = os.open(next(Path("/dev/input/by-id").glob("*-event-kbd")), os.O_RDONLY)
fcntl.ioctl(pad, _SET_CLOCK, struct.pack("i", time.CLOCK_MONOTONIC))
Path("/run/key-armed").touch()
while not Path("/run/key-sent").exists():  # The guest has one core, so keep out of the way.
    time.sleep(1)
Path("/run/key-sent").unlink()
while (event := _EVENT.unpack(os.read(pad, _EVENT.size)))[2::2] != (_KEY, _DOWN):
    pass
print(event[0] * 1000 + event[1] / 1000)
