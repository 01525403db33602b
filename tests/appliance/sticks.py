"""USB sticks as disk images: formatted and read on the host, plugged into the guest."""

import shutil
import subprocess
from contextlib import contextmanager

from tests.appliance.channels import eventually
from tests.appliance.host import blank_file, empty_folder, run

_MB = 1 << 20
_FORMAT = {
    "fat32": ("mkfs.vfat", "-F", "32", "-s", "1", "-n"),
    "exfat": ("mkfs.exfat", "-L"),
    "ntfs": ("mkntfs", "--force", "--fast", "--label"),
    "ext4": ("mke2fs", "-t", "ext4", "-L"),
}
_FSCK = {
    "fat32": ("fsck.vfat", "-n"),
    "exfat": ("fsck.exfat", "-n"),
    "ntfs": ("ntfsfix", "--no-action"),
    "ext4": ("e2fsck", "-fn"),
}
_MBR_TYPE = {"fat32": "c", "exfat": "7", "ntfs": "7", "ext4": "83"}
_DATA_TYPE = "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"


class Stick:
    """`table` is mbr, efi (as a Mac formats it) or None. With no `kind` it is unformatted."""

    def __init__(self, folder, name, kind, table="mbr", holding=(), size_mb=48):
        self.name = name
        self._size_mb = size_mb
        self.image = folder / f"{name}.img"
        self._kind = kind
        self._start_mb = {None: 0, "mbr": 1, "efi": 65}[table]
        self._volume = folder / f"{name}.volume"
        blank_file(self.image, self._start_mb + size_mb + bool(table))
        if table == "mbr":
            run("sfdisk", self.image, input=f"1M,{size_mb}M,{_MBR_TYPE[kind]}\n")
        elif table == "efi":  # The larger of the two, so that size alone would choose it.
            run("sfdisk", self.image, input=f"label: gpt\n1M,64M,U\n65M,{size_mb}M,{_DATA_TYPE}\n")
            run(*_FORMAT["fat32"], "EFI", blank_file(self._volume, 64))
            self._put_volume_at(1)
        if kind:
            run(*_FORMAT[kind], name.upper(), blank_file(self._volume, size_mb))
            for path in holding:
                run("mcopy", "-s", "-i", self._volume, path, "::")
            self._put_volume_at(self._start_mb)

    def plug_into(self, machine, read_only=False):
        """Returns once udisks knows of it."""
        self.begin_plugging(machine, read_only)
        machine.sh(f"until test -e {self._link}; do sleep 0.5; done; udevadm settle; sleep 1")

    def begin_plugging(self, machine, read_only=False):
        file = {"driver": "file", "filename": str(self.image)}
        node = {"driver": "raw", "node-name": self.name, "file": file, "read-only": read_only}
        machine.monitor("blockdev-add", node)
        device = {"id": self.name, "drive": self.name, "serial": self.name, "removable": True}
        machine.monitor("device_add", {"driver": "usb-storage", **device})

    def slow_down(self, machine):
        limits = dict.fromkeys(("bps", "bps_rd", "bps_wr", "iops", "iops_rd"), 0)
        limits |= {"id": self._drive(machine), "iops_wr": 2}
        machine.monitor("block_set_io_throttle", limits)

    def pull_from(self, machine):
        machine.monitor("device_del", {"id": self.name})
        machine.sh(f"while test -e {self._link}; do sleep 0.5; done")
        eventually(lambda: not self._drive(machine), "QEMU to let go of the stick")
        machine.monitor("blockdev-del", {"node-name": self.name})

    def contents(self, clean=True):
        """A folder with a copy of its files. A `clean` one must pass its file system's check."""
        with self.image.open("rb") as image:
            image.seek(self._start_mb * _MB)
            self._volume.write_bytes(image.read(self._size_mb * _MB))
        if clean:
            run(*_FSCK[self._kind], self._volume)
        folder = empty_folder(self.image.with_suffix(".files"))
        if self._kind == "fat32":
            run("mcopy", "-s", "-i", self._volume, "::", folder)
        elif self._kind == "ext4":
            run("debugfs", "-R", f'rdump / "{folder}"', self._volume)
        else:
            with self._mounted() as top:
                shutil.copytree(top, folder, dirs_exist_ok=True)
        return folder

    @property
    def _link(self):
        return f"/dev/disk/by-id/usb-QEMU_QEMU_HARDDISK_{self.name}-0:0"

    def _drive(self, machine):
        """QEMU's name for it, while it is plugged in."""
        for drive in machine.monitor("query-block"):
            if drive.get("inserted", {}).get("node-name") == self.name:
                return drive["qdev"]
        return None

    def _put_volume_at(self, start_mb):
        with self.image.open("r+b") as image, self._volume.open("rb") as volume:
            image.seek(start_mb * _MB)
            shutil.copyfileobj(volume, image)

    @contextmanager
    def _mounted(self):
        """Through FUSE, since the host's kernel may know neither exFAT nor NTFS."""
        top = empty_folder(self.image.with_suffix(".mount"))
        loop = run("losetup", "--find", "--show", "--read-only", self._volume).strip()
        try:
            run({"exfat": "mount.exfat-fuse", "ntfs": "ntfs-3g"}[self._kind], "-o", "ro", loop, top)
            try:
                yield top
            finally:
                run("umount", top)
        finally:
            subprocess.run(["losetup", "--detach", loop], check=False)
