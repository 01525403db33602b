"""The two commands of QEMU's guest agent that the checks use. The image has no such agent."""

import json
import os
import subprocess
from base64 import b64decode, b64encode

_running = {}


def _start(request):
    given, printed = (os.fdopen(os.memfd_create(name), "w+b") for name in ("in", "out"))
    with given:
        given.write(b64decode(request["input-data"]))
        given.seek(0)
        process = subprocess.Popen([request["path"], *request["arg"]], stdin=given, stdout=printed)
    _running[process.pid] = process, printed
    return {"pid": process.pid}


def _status(request):
    process, printed = _running[request["pid"]]
    if process.poll() is None:
        return {"exited": False}
    with printed:
        printed.seek(0)
        output = b64encode(printed.read()).decode()
    return {"exited": True, "exitcode": process.returncode, "out-data": output}


port = os.open("/dev/virtio-ports/org.qemu.guest_agent.0", os.O_RDWR)
with os.fdopen(port, "rb") as requests, os.fdopen(port, "wb", closefd=False) as answers:
    for message in map(json.loads, requests):
        do = {"guest-exec": _start, "guest-exec-status": _status}[message["execute"]]
        answers.write(json.dumps({"return": do(message["arguments"])}).encode() + b"\n")
        answers.flush()
