"""The host's tools and folders."""

import os
import shutil
import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
GUEST_FILES = Path(__file__).with_name("guest")
BUILD = CHECKOUT / "build" / "appliance"

_PACKAGE_WITH = {
    "fsck.exfat": "exfatprogs",
    "git": "git",
    "mcopy": "mtools",
    "mke2fs": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "mkntfs": "ntfs-3g",
    "mmdebstrap": "mmdebstrap",
    "mount.exfat-fuse": "exfat-fuse",
    "qemu-img": "qemu-utils",
    "qemu-system-x86_64": "qemu-system-x86",
    "sfdisk": "fdisk",
}
_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


class CheckError(Exception):
    """The kiosk, or the rig around it, did not do what it should."""


def expect(holds, complaint):
    if not holds:
        raise CheckError(complaint)


def run(*words, **options):
    """A host command's output. It must succeed."""
    words = [str(word) for word in words]
    done = subprocess.run(words, capture_output=True, text=True, errors="replace", **options)
    expect(
        done.returncode == 0, f"{' '.join(words)} failed:\n{(done.stdout + done.stderr)[-3000:]}"
    )
    return done.stdout


def install_tools(more=None):
    """`more` gives further tools, each with its package."""
    expect(os.geteuid() == 0, "Building and mounting disk images needs root: use sudo.")
    tools = _PACKAGE_WITH | (more or {})
    missing = {package for tool, package in tools.items() if not shutil.which(tool)}
    if not _KEYRING.exists():
        missing.add("debian-archive-keyring")
    if missing:
        names = sorted(missing)
        expect(shutil.which("apt-get"), f"This needs a Debian-like host with: {' '.join(names)}.")
        print(f"Installing {' '.join(names)}", flush=True)
        run("apt-get", "update")
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        run("apt-get", "install", "--yes", "--no-install-recommends", *names, env=quiet)


def empty_folder(path):
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def blank_file(path, megabytes):
    with path.open("wb") as file:
        file.truncate(megabytes << 20)
    return path
