from hardware.keypads.keys import Fault, Key, KeyPress, PadStyle
from kiosk.screens.base import Go
from kiosk.screens.staff.key_test import KeyTest


def test_it_shows_each_key_with_its_source_and_any_fault(rig):
    k = rig(first=lambda visit: KeyTest(visit, Go.QUIT))
    k.pad.waiting = [
        KeyPress(Key.ENTER, "gpio", k.clock.ms()),
        KeyPress(Key.OTHER, "keyboard", k.clock.ms(), letter="K"),
        KeyPress(Key.FIVE, "usb", k.clock.ms(), PadStyle.CALCULATOR),
    ]
    k.pad.fault = Fault("Key 4 is stuck.", "Free it.")
    assert (
        "5 from the USB number pad K from the keyboard Enter from the GPIO keypad" in k.wait(1).text
    )
    assert k.text.startswith("Key test 7 8 9 4")
    assert "Key 4 is stuck. Free it." in k.text
    assert k.press("**0**").app.running
    assert not k.press("*").app.running
