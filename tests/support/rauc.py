"""RAUC's side of the bus, for bundles that are a line of JSON. tests/image has the real one."""

import json
from pathlib import Path

from jeepney import new_error, new_method_return

RAUC = "de.pengutronix.rauc"
_COMPATIBLE = "span-kiosk-card-1"
_REFUSED = "org.gtk.GDBus.UnmappedGError.Quark._r_2dsignature_2derror_2dquark.Code6"


def bundle(version, key="ours", compatible=_COMPATIBLE):
    return json.dumps({"version": version, "key": key, "compatible": compatible})


class FakeRauc:
    def __init__(self):
        self.installed = []
        self.write_error = ""
        self._looks_left = 0

    def begin_writing(self):
        self._looks_left = 1

    def answer(self, member, message):
        if member == "Get":
            return new_method_return(message, "v", (self._property(message.body[1]),))
        if self._looks_left > 0:
            return new_error(message, _REFUSED, "s", ("already processing a different method",))
        try:
            found = json.loads(Path(message.body[0]).read_bytes())
        except ValueError:
            return new_error(message, _REFUSED, "s", ("Signature size is 0",))
        if found.pop("key") != "ours":
            words = "signature verification failed: Verify error: self-signed certificate"
            return new_error(message, _REFUSED, "s", (words,))
        if member == "InspectBundle":
            update = {name: ("s", value) for name, value in found.items()}
            return new_method_return(message, "a{sv}", ({"update": ("v", ("a{sv}", update))},))
        self.installed += [] if self.write_error else [found["version"]]
        self.begin_writing()
        return new_method_return(message)

    def _property(self, name):
        if name == "Operation":
            self._looks_left -= 1
            return "s", "idle" if self._looks_left < 0 else "installing"
        return {
            "Compatible": ("s", _COMPATIBLE),
            "Progress": ("(isi)", (40, "Copying image to rootfs.1", 2)),
            "LastError": ("s", self.write_error),
        }[name]
