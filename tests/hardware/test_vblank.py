"""The refresh counter, against a stand-in for the kernel's two ioctls."""

import ctypes
import errno
import os
import struct

import pytest

from hardware import vblank
from hardware.vblank import VblankCounter


class Kernel:
    """Cards are plain files. Each has CRTCs by id, with (count, nanoseconds) or None if unlit."""

    def __init__(self, folder):
        self.folder = folder
        self.cards = {}

    def add(self, name, crtcs):
        (self.folder / name).touch()
        self.cards[self.folder / name] = crtcs

    def ioctl(self, descriptor, request, argument):
        crtcs = next(c for path, c in self.cards.items() if os.path.samefile(descriptor, path))  # noqa: PTH121
        # A request's number holds its direction, its argument's size, "d" for DRM, and its own.
        assert request >> 8 == (3 << 14 | len(argument)) << 8 | ord("d")
        if crtcs is None:
            raise OSError(errno.EOPNOTSUPP, "It only renders")
        if request & 0xFF == 0xA0:  # drm_mode_card_res
            (address,), (room,) = (
                struct.unpack_from("Q", argument, 8),
                struct.unpack_from("I", argument, 36),
            )
            (ctypes.c_uint32 * room).from_address(address)[: len(crtcs)] = list(crtcs)
            return argument[:36] + struct.pack("I", len(crtcs)) + argument[40:]
        assert request & 0xFF == 0x3B  # drm_crtc_get_sequence
        (crtc,) = struct.unpack_from("I", argument)
        if crtcs[crtc] == "off":
            raise OSError(errno.EINVAL, "Its refresh interrupt is off")
        return struct.pack("IIQq", crtc, crtcs[crtc] is not None, *(crtcs[crtc] or (0, 0)))


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    fake = Kernel(tmp_path)
    monkeypatch.setattr(vblank.fcntl, "ioctl", fake.ioctl)
    monkeypatch.setattr(vblank, "_cards_in_use", lambda: list(fake.cards))
    return fake


def test_it_finds_the_lit_output_whichever_card_and_crtc_that_is(kernel):
    kernel.add("card0", None)
    kernel.add("card1", {51: None, 64: "off", 97: (1234, 20_500_000)})
    assert VblankCounter().read() == (1234, 20.5)


def test_it_looks_again_until_an_output_is_lit_and_then_keeps_to_that_one(kernel):
    kernel.add("card0", crtcs := {51: None, 97: None})
    counter = VblankCounter()
    assert counter.read() is None
    crtcs[97] = 5, 0
    assert counter.read() == (5, 0)
    crtcs |= {51: (900, 0), 97: (6, 0)}
    assert counter.read() == (6, 0)
    crtcs[97] = None
    assert counter.read() is None


def test_it_notices_a_card_that_is_removed_and_closes_its_descriptors(kernel, tmp_path):
    kernel.add("card0", {51: (1, 0)})
    counter = VblankCounter()
    assert not counter.card_gone
    (tmp_path / "card0").unlink()
    assert counter.card_gone
    counter.close()
    assert not any(path.is_relative_to(tmp_path) for path in vblank.open_files().values())


def test_it_opens_only_the_cards_that_this_process_has_open(monkeypatch, tmp_path):
    paths = ["/dev/dri/card1", "/dev/dri/renderD128", "/dev/dri/card1", "/dev/input/event0"]
    monkeypatch.setattr(vblank, "open_files", lambda: dict(enumerate(map(type(tmp_path), paths))))
    assert list(map(str, vblank._cards_in_use())) == ["/dev/dri/card1"]
