"""Freeze a process once, from a refresh on, some time after ENTER is pressed on the number pad.

Arguments: the process, the wait in ms and the stall in ms. Prints the stall as it was measured.
"""

import fcntl
import os
import signal
import struct
import sys
import time
from pathlib import Path

_EVENT = struct.Struct("qqHHi")
_KP_ENTER_DOWN = 1, 96, 1
_WAIT_VBLANK, _RELATIVE = 0xC018643A, 1

process, wait_ms, stall_ms = map(int, sys.argv[1:])
os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
card = os.open(next(Path("/dev/dri").glob("card*")), os.O_RDWR)
pad = os.open(next(Path("/dev/input/by-id").glob("*-event-kbd")), os.O_RDONLY)
Path("/run/stall-armed").touch()
while _EVENT.unpack(os.read(pad, _EVENT.size))[2:] != _KP_ENTER_DOWN:
    pass
time.sleep(wait_ms / 1000)
fcntl.ioctl(card, _WAIT_VBLANK, struct.pack("IIqq", _RELATIVE, 1, 0, 0))
began = time.monotonic()
os.kill(process, signal.SIGSTOP)
time.sleep(stall_ms / 1000)
os.kill(process, signal.SIGCONT)
print(began * 1000, (time.monotonic() - began) * 1000)
time.sleep(10)  # Python's exit is work too, so leave it until the trial is over.
