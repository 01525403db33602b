"""One boot of a card in QEMU. The guest has no network."""

import base64
import itertools
import socket
import subprocess
from contextlib import suppress

from tests.appliance.channels import PATIENCE_S, Commands, Trace, eventually
from tests.appliance.host import CheckError, expect
from tests.appliance.images import INITRD, KERNEL

# They only save time under emulation.
_KERNEL_OPTIONS = "mitigations=off init_on_alloc=0 audit=0 no_timer_check tsc=reliable"
# On a slow host the trace's port can take longer to appear than systemd's usual 90 s.
_KERNEL_OPTIONS += " systemd.default_device_timeout_sec=600"
_VGA = "VGA,xres=640,yres=480,vgamem_mb=64"  # Memory enough to be offered 4K.
_PAD = {"#": "kp_enter", "*": "kp_multiply"} | {digit: f"kp_{digit}" for digit in "0123456789"}


class Machine:
    """With `exact_time`, the guest's clock counts instructions, a nanosecond each.

    It is then a steady 1 GHz computer, however slow or busy the host is. Otherwise it runs in real
    time, in which software rendering misses frames.
    """

    _QEMU = "qemu-system-x86_64"

    def __init__(self, card, *, exact_time=False, options="", disks=(), devices=(), graphics=_VGA):
        self.card = card
        boot = next(n for n in itertools.count(1) if not (card.folder / f"boot-{n}").exists())
        self.logs = card.folder / f"boot-{boot}"
        self.logs.mkdir()
        trace = self.logs / "trace.jsonl"
        trace.touch()
        monitor, agent = socket.socketpair(), socket.socketpair()
        # As a Pi's firmware does, take the kernel's options from the boot partition.
        cmdline = f"{card.read('cmdline.txt').strip()} {_KERNEL_OPTIONS} {options}"
        arguments = [
            *self._board(exact_time),
            ("-m", "1536"),
            ("-nodefaults", "-no-reboot"),
            ("-nic", "none"),
            ("-rtc", "clock=vm"),
            ("-display", "none"),
            ("-device", graphics),
            ("-append", cmdline),
            *(("-drive", f"if=virtio,format=raw,file={disk}") for disk in disks),
            ("-serial", f"file:{self.logs / 'console.txt'}"),
            ("-chardev", f"socket,id=monitor,fd={monitor[1].fileno()}"),
            ("-mon", "monitor,mode=control"),
            ("-chardev", f"socket,id=agent,fd={agent[1].fileno()}"),
            ("-chardev", f"file,id=trace,path={trace}"),
            ("-device", "virtio-serial"),
            ("-device", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0"),
            ("-device", "virtserialport,chardev=trace,name=trace"),
            ("-device", "qemu-xhci,p2=8,p3=8"),
            ("-device", "usb-kbd,id=pad"),
            *devices,
        ]
        with (self.logs / "qemu.txt").open("w") as log, monitor[1], agent[1]:
            self._process = subprocess.Popen(
                ["nice", self._QEMU, *map(str, itertools.chain(*arguments))],
                pass_fds=[monitor[1].fileno(), agent[1].fileno()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.monitor, self._agent = Commands(monitor[0]), Commands(agent[0])
        self.trace = Trace(trace, lambda: self.running)

    def _board(self, exact_time):
        return [
            ("-machine", "q35,i8042=off,sata=off,smbus=off"),
            ("-cpu", "Nehalem"),
            ("-kernel", KERNEL),
            ("-initrd", INITRD),
            ("-drive", f"if=virtio,format=qcow2,file={self.card.root}"),
            ("-drive", f"if=virtio,format=raw,file={self.card.boot}"),
            ("-icount", "shift=0,sleep=off") if exact_time else (),
        ]

    def __enter__(self):
        try:
            self.monitor("qmp_capabilities")
        except CheckError as error:
            self.pull_the_plug()
            said = (self.logs / "qemu.txt").read_text()
            raise CheckError(f"QEMU did not start: {said}") from error
        return self

    def __exit__(self, kind, *_):
        try:
            if self.running and kind is not KeyboardInterrupt:
                with suppress(CheckError):
                    if kind:
                        self.screenshot(self.logs / "failure.png")
                    (self.logs / "journal.txt").write_text(
                        self.sh("journalctl -b -o short-monotonic")
                    )
        finally:
            self.pull_the_plug()
            self.monitor.close()
            self._agent.close()

    @property
    def running(self):
        return self._process.poll() is None

    def pull_the_plug(self):
        self._process.kill()
        self._process.wait()

    def shut_down(self):
        self.start("systemctl poweroff")
        self.wait_until_off()

    def wait_until_off(self):
        """Gives QEMU's reason: guest-shutdown, or guest-reset, since a restart ends QEMU too."""
        reason = self.monitor.event("SHUTDOWN")["reason"]
        eventually(lambda: not self.running, "QEMU to end")
        return reason

    def start(self, script, stdin=""):
        """Begin a shell script as the guest's root, and give a handle for `finish`."""
        request = {
            "path": "/bin/bash",
            "arg": ["-ec", f"exec 2>&1; export HOME=/root\n{script}"],
            "input-data": base64.b64encode(stdin.encode() or b"\n").decode(),
            "capture-output": True,
        }
        return self._agent("guest-exec", request)["pid"]

    def finish(self, handle, seconds=PATIENCE_S):
        """A script's exit code and output."""

        def ended():
            status = self._agent("guest-exec-status", {"pid": handle})
            return status["exited"] and status

        status = eventually(ended, "a command in the guest", seconds, every=0.3)
        output = base64.b64decode(status.get("out-data", "")).decode(errors="replace")
        return status.get("exitcode", -1), output.strip()

    def sh(self, script, stdin="", seconds=PATIENCE_S):
        """The output of a script, which must succeed."""
        code, output = self.finish(self.start(script, stdin), seconds)
        expect(code == 0, f"In the guest, `{script}` gave {code}:\n{output[-3000:]}")
        return output

    def write(self, path, text):
        self.sh(f"mkdir -p $(dirname {path}); cat >{path}", text)

    def service(self, name):
        """A property of the kiosk's unit."""
        return self.sh(f"systemctl show --value --property {name} span-kiosk")

    def chord(self, *names):
        """Press keys together on the USB keyboard, by QEMU's names for them."""
        keys = [{"type": "qcode", "data": name} for name in names]
        self.monitor("send-key", {"keys": keys, "hold-time": 40})

    def press(self, keys):
        """Type on the number pad: digits, # for ENTER and * for BACK."""
        for key in keys:
            self.chord(_PAD[key])

    def plug_in_serial_bridge(self):
        """An FTDI adapter. Gives the socket at its far end."""
        ours, theirs = socket.socketpair()
        with theirs:
            self.monitor("getfd", {"fdname": "bridge"}, passing=theirs)
        address = {"type": "fd", "data": {"str": "bridge"}}
        backend = {"type": "socket", "data": {"addr": address, "server": False}}
        self.monitor("chardev-add", {"id": "bridge", "backend": backend})
        self.monitor("device_add", {"driver": "usb-serial", "chardev": "bridge"})
        return ours

    def screenshot(self, path):
        self.monitor("screendump", {"filename": str(path), "format": "png"})
        return path
