from contextlib import closing

import pytest

from hardware.clock import Clock
from hardware.keypads.serial_port import SerialKeypad
from hardware.keypads.serial_protocol import SerialDecoder
from tests.support.process import eventually

BANNER = b"\r\nets Jan  8 2013,rst cause:2, boot mode:(3,6)\r\n\r\nload 0x4010f000, len 1384\r\n"


def spell(keys):
    return "".join({"enter": "#", "back": "*"}.get(key, key) for key in keys)


@pytest.mark.parametrize(
    ("bursts", "keys"),
    [
        ([b"0123456789#*\x08\x7f"], "0123456789#***"),
        ([b"1\r2\n3\r\n4\n\r"], "1#2#3#4#"),
        ([b"1\r", b"\n", b"\r", b"\n"], "1##"),
        ([b"\r", b"\r", b"\n\n"], "###"),
        ([b"\xff5", b"A", b"1 2 3 4"], "51234"),
        ([BANNER, b"7"], "7"),
        ([BANNER[:-1], b"\n"], ""),
        ([BANNER + b"7"], "7"),
        ([b"\x00\xfe4\x8c#\xe2"], ""),
        ([b"1" * 129], ""),
    ],
)
def test_decoding(bursts, keys):
    decoder = SerialDecoder()
    assert spell(key for burst in bursts for key in decoder.decode(burst, 0)) == keys


def test_a_line_feed_long_after_a_carriage_return_is_a_press_of_its_own():
    decoder = SerialDecoder()
    assert spell(decoder.decode(b"\r", 0) + decoder.decode(b"\n", 500)) == "##"


def test_a_port_that_is_absent_at_the_start_is_picked_up_and_a_flood_is_dropped(pty):
    pty.unplug()
    with closing(SerialKeypad(str(pty.link), 9600, Clock())) as keypad:
        keypad.start()
        assert "not connected" in eventually(lambda: keypad.fault).problem
        pty.plug()
        eventually(lambda: keypad.fault is None)
        pty.send(b"1" * 500_000)
        heard = []

        def hears_a_key_again():
            pty.send("7")
            Clock().sleep(100)
            heard.extend(press.key for press in keypad.poll())
            return "7" in heard

        eventually(hears_a_key_again)
        assert len(heard) < 300
