"""The guest's disks: a fresh card, and the supplies that stand in for a network."""

import hashlib
import shutil
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from tests.appliance.host import BUILD, GUEST_FILES, blank_file, empty_folder, run

KERNEL = BUILD / "fresh" / "vmlinuz"
INITRD = BUILD / "fresh" / "initrd.img"
SUPPLIES = BUILD / "supplies.img"
SUPPLIED_SOURCE = BUILD / "supplies" / "source"

# What Pi OS Lite has before the installer runs, and the agent that takes the checks' commands.
_SYSTEM = (
    "apt-utils dbus e2fsprogs initramfs-tools kbd kmod login procps python3 qemu-guest-agent sudo "
    "systemd systemd-sysv systemd-timesyncd udev"
)
_CMDLINE = "console=ttyS0 console=tty1 root=/dev/vda rootfstype=ext4 fsck.repair=yes rootwait\n"
_CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"
_PIP_DOWNLOAD = sys.executable, "-m", "pip", "download", "--quiet"


@dataclass(frozen=True)
class Card:
    """A Pi's card, as its two partitions."""

    folder: Path

    @property
    def root(self):
        return self.folder / "root.qcow2"

    @property
    def boot(self):
        return self.folder / "boot.img"

    def copy(self, folder):
        """A card that starts as this one, which must not change while the copy is in use."""
        card = Card(empty_folder(folder))
        run("qemu-img", "create", "-f", "qcow2", "-F", "qcow2", "-b", self.root, card.root)
        shutil.copy(self.boot, card.boot)
        return card

    def read(self, name):
        return run("mtype", "-i", self.boot, f"::{name}")

    def write(self, name, text):
        """Put a file on the boot partition, as one would on a laptop."""
        run("mcopy", "-o", "-i", self.boot, "-", f"::{name}", input=text)

    def made_from(self, digest):
        stamp = self.folder / "stamp"
        return stamp.exists() and stamp.read_text() == digest

    def stamp(self, digest):
        (self.folder / "stamp").write_text(digest)


def digest_of(paths):
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()


def fresh_card(source):
    """Debian as it is before the installer runs. It is kept until its recipe changes."""
    card = Card(KERNEL.parent)
    packages, prepare = source / "systemd" / "packages.txt", GUEST_FILES / "prepare.sh"
    digest = digest_of([packages, prepare]) + _SYSTEM
    if card.made_from(digest):
        return card
    print("Building a Debian image", flush=True)
    empty_folder(BUILD)  # Every other card rests on this one.
    tree = empty_folder(card.folder) / "tree"
    names = " ".join(line.partition("#")[0] for line in packages.read_text().splitlines())
    run(
        "mmdebstrap",
        "--variant=apt",
        "--architectures=amd64",
        f"--include={_SYSTEM}",
        f"--customize-hook=upload '{prepare}' /tmp/prepare.sh",
        f'--customize-hook=chroot "$1" bash /tmp/prepare.sh {names}',
        "trixie",
        tree,
    )
    for kept in (KERNEL, INITRD):
        shutil.copy(next(tree.glob(f"boot/{kept.name}-*")), kept)
    raw = card.folder / "root.img"
    run("mke2fs", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", tree, blank_file(raw, 4096))
    run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", raw, card.root)
    shutil.rmtree(tree)
    run("mkfs.vfat", "-n", "bootfs", blank_file(card.boot, 16))
    card.write("cmdline.txt", _CMDLINE)
    card.write("config.txt", _CONFIG)
    card.stamp(digest)
    return card


def source_files(source):
    """What a clone would hold, with the changes that are not committed yet."""
    if (source / ".git").exists():
        listing = "ls-files", "-z", "--cached", "--others", "--exclude-standard"
        names = run("git", "-c", f"safe.directory={source}", "-C", source, *listing).split("\0")
        paths = [source / name for name in names]
    else:
        paths = source.rglob("*")
    return sorted(path for path in paths if path.is_file())


def supplies(source):
    """A disk with the source, and wheels of all that it needs for the guest's Python."""
    folder = empty_folder(SUPPLIED_SOURCE.parent)
    for path in source_files(source):
        copy = SUPPLIED_SOURCE / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    download_wheels(source, folder / "wheels", "3.13", "x86_64")
    disk = blank_file(SUPPLIES, 256)
    run("mke2fs", "-t", "ext4", "-d", folder, disk)
    return disk


def download_wheels(source, folder, python, processor):
    """Fails if anything that the installer asks pip for has no wheel."""
    project = tomllib.loads((source / "pyproject.toml").read_text())
    needs = project["project"]["dependencies"] + project["build-system"]["requires"]
    # Up to glibc 2.36, which is Bookworm's.
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 37))]
    platforms = [f"--platform={tag}_{processor}" for tag in tags]
    target = "--only-binary=:all:", f"--python-version={python}", *platforms
    run(*_PIP_DOWNLOAD, *target, "--dest", folder, *needs)
    return sorted(folder.glob("*.whl"))
