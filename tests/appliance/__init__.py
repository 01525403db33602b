"""The virtual kiosk: a Debian guest in QEMU, set up by the real installer and then checked."""
