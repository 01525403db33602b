"""What the key test says of serial ports."""

from collections.abc import Iterator
from pathlib import Path

from hardware.keypads._serial_advice import BY_PATH, fitting_format, is_garbled, steady_names
from hardware.keypads.background import BackgroundKeypad
from kiosk.common._staff_words import S_
from kiosk.play.services import Services

_LONGEST_QUOTE = 28


def serial_notes(services: Services, since_ms: float) -> Iterator[str]:
    """Nothing from before `since_ms` is quoted: it may be the PIN."""
    chosen = services.settings.keypad.serial
    pads = [pad for pad in services.keypads.pads if isinstance(pad, BackgroundKeypad)]
    bursts = [burst for pad in pads for at_ms, burst in pad._heard if at_ms >= since_ms]
    if bursts:
        quoted = (repr(burst[:_LONGEST_QUOTE])[1:] for burst in bursts[-2:])
        yield S_("The serial port sent {text}", text=" ".join(quoted))
    if is_garbled(bursts):
        line = f"baud = {chosen.baud}"
        yield S_("That is garbled. Check {setting}.", setting=line)
    elif fitting_format(bursts) == chosen.format:  # If another fits, the keypad's fault names it.
        line = f'format = "{chosen.format}"'
        yield S_("That fits {setting}.", setting=line)
    if Path(chosen.port).parent != BY_PATH or not Path(chosen.port).exists():
        for name in (steady_names(chosen.port) or steady_names())[:2]:
            line = f'port = "{name}"'
            yield S_("A name that stays with its socket: {setting}", setting=line)
