"""A private D-Bus on which a thread answers as udisks2, RAUC and systemd's services do."""

import shutil
import subprocess
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from jeepney import HeaderFields, MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from tests.support.rauc import RAUC, FakeRauc

UDISKS = "org.freedesktop.UDisks2"
EFI = "c12a7328-f81f-11d2-ba4b-00a0c93ec93b"
_CONFIG = """<busconfig><listen>unix:path={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


@dataclass
class Volume:
    filesystem: str = "vfat"
    label: str = ""
    size: int = 8_000_000_000
    partition_type: str | None = "0x0c"  # None: the drive has no partition table.
    read_only: bool = False
    mounted_at: list = field(default_factory=list)
    folder: Path | None = None


class FakeSystem:
    def __init__(self, folder):
        self.folder = folder
        self.drives = {}
        self.calls = []
        self.refuse = {}
        self.rauc = FakeRauc()
        self.address = f"unix:path={folder}/bus"
        (folder / "bus.conf").write_text(_CONFIG.format(folder / "bus"))
        self._daemon = subprocess.Popen(
            ["dbus-daemon", f"--config-file={folder}/bus.conf", "--print-address"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._daemon.stdout.readline()
        self._connection = open_dbus_connection(self.address)
        systemds = (f"org.freedesktop.{name}1" for name in ("timedate", "login", "systemd"))
        for name in (UDISKS, RAUC, *systemds):
            self._connection.send_and_get_reply(message_bus.RequestName(name))
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def plug(self, *volumes, bus="usb"):
        """Gives the last volume."""
        volumes = volumes or (Volume(),)
        name = f"sd{len(list(self.folder.glob('sd*')))}"
        for index, volume in enumerate(volumes):
            volume.folder = self.folder / f"{name}_{index}"
            volume.folder.mkdir()
        self.drives[name] = bus, volumes
        return volumes[-1]

    def pull(self):
        for volume in self.drives.popitem()[1][1]:
            shutil.move(volume.folder, f"{volume.folder}-pulled")
            volume.folder = Path(f"{volume.folder}-pulled")

    def is_mounted(self, path):
        return any(v.mounted_at and v.folder == Path(path) for v in self._volumes().values())

    def close(self):
        self._daemon.terminate()
        self._daemon.communicate()
        self._thread.join()
        self._connection.close()

    def _volumes(self):
        return {
            f"/org/freedesktop/UDisks2/block_devices/{volume.folder.name}": volume
            for _, volumes in self.drives.values()
            for volume in volumes
        }

    def _objects(self):
        objects = {}
        for name, (bus, _) in self.drives.items():
            drive = {"ConnectionBus": ("s", bus), "Size": ("t", 16 * 10**9), "Model": ("s", name)}
            objects[f"/org/freedesktop/UDisks2/drives/{name}"] = {f"{UDISKS}.Drive": drive}
        for path, volume in self._volumes().items():
            block = {
                "Drive": (
                    "o",
                    f"/org/freedesktop/UDisks2/drives/{volume.folder.name.split('_')[0]}",
                ),
                "IdType": ("s", volume.filesystem),
                "IdLabel": ("s", volume.label),
                "Size": ("t", volume.size),
                "ReadOnly": ("b", volume.read_only),
            }
            objects[path] = {f"{UDISKS}.Block": block}
            if volume.partition_type:
                objects[path][f"{UDISKS}.Partition"] = {"Type": ("s", volume.partition_type)}
            if volume.filesystem:
                points = [f"{point}\0".encode() for point in volume.mounted_at]
                objects[path][f"{UDISKS}.Filesystem"] = {"MountPoints": ("aay", points)}
        return objects

    def _serve(self):
        with suppress(OSError):
            while True:
                message = self._connection.receive()
                if message.header.message_type is MessageType.method_call:
                    self._connection.send(self._answer(message))

    def _answer(self, message):
        member, path = (
            message.header.fields[key] for key in (HeaderFields.member, HeaderFields.path)
        )
        if member == "GetManagedObjects":
            return new_method_return(message, "a{oa{sa{sv}}}", (self._objects(),))
        if message.header.fields[HeaderFields.destination] == RAUC and member not in self.refuse:
            return self.rauc.answer(member, message)
        if member == "Get":
            return new_method_return(message, "v", (("b", True),))
        self.calls.append((member, *message.body))
        volume = self._volumes().get(path)
        if member in self.refuse or (member in ("Mount", "Unmount") and not volume):
            return new_error(
                message, self.refuse.get(member, f"{UDISKS}.Error.Failed"), "s", ("no",)
            )
        if volume:
            volume.mounted_at = ["/media/stick"] if member == "Mount" else []
        if member == "Mount":
            return new_method_return(message, "s", (str(volume.folder),))
        return new_method_return(message)
