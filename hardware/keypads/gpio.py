"""Getting hold of GPIO pins through gpiozero, or saying why not."""

import importlib
import os
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

from hardware._words import E_
from hardware.keypads.keys import Fault

Pin: TypeAlias = Any  # gpiozero has no type annotations.
PinFactory: TypeAlias = Any

_HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_PERMISSION = E_("Check that this is a Raspberry Pi, and that this user is in the group gpio.")


class GpioError(Exception):
    def __init__(self, cause: str, mend: str) -> None:
        self.fault = Fault(E_("The GPIO keypad cannot be used: {cause}.", cause=cause), mend)
        super().__init__(f"{self.fault.problem} {mend}")


@contextmanager
def open_pins(numbers: Sequence[int], factory: PinFactory = None) -> Iterator[list[Pin]]:
    """The pins with these BCM numbers, as inputs. They are left as inputs, too."""
    with ExitStack() as stack:
        if factory is None:
            factory = _open_factory()
            stack.callback(factory.close)
        pins = []
        for number in numbers:
            try:
                pin = factory.pin(number)
                pin.function = "input"
            except Exception as error:  # Each pin library has exceptions of its own.
                mend = E_("Stop whatever else uses it (another kiosk?), or choose another pin.")
                raise GpioError(
                    E_("GPIO {number} is not free ({error})", number=number, error=error), mend
                ) from error
            stack.callback(pin.close)
            pins.append(pin)
        yield pins


def _open_factory() -> PinFactory:
    """lgpio, unless GPIOZERO_PIN_FACTORY names another.

    Left to itself gpiozero tries four libraries in turn, some of which misread a Pi 5.
    """
    # lgpio makes a pipe in this folder as it is imported, and fails if it cannot.
    os.environ.setdefault("LG_WD", tempfile.gettempdir())
    try:
        with warnings.catch_warnings(action="ignore"):
            if os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio") == "lgpio":
                from gpiozero.pins.lgpio import LGPIOFactory

                return LGPIOFactory(_header_chip())
            from gpiozero import Device

            Device.ensure_pin_factory()
    except ImportError as error:
        mend = E_(
            "Install python3-lgpio with apt, and use a venv made with --system-site-packages."
        )
        raise GpioError(str(error), mend) from error
    except Exception as error:
        raise GpioError(str(error), _PERMISSION) from error
    factory, Device.pin_factory = Device.pin_factory, None
    return factory


def _header_chip() -> int | None:
    """The chip behind the 40 pins. gpiozero guesses its number, which some Pi 5 kernels change."""
    lgpio = importlib.import_module("lgpio")
    for device in Path("/dev").glob("gpiochip*"):
        with suppress(ValueError, lgpio.error):
            number = int(device.name.removeprefix("gpiochip"))
            handle = lgpio.gpiochip_open(number)
            try:
                _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label in _HEADER_CHIPS:
                return number
    return None
