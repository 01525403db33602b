"""`span-kiosk wire-keypad`."""

from argparse import Namespace
from collections.abc import Sequence

from hardware.clock import Clock
from hardware.keypads.gpio import GpioError, open_pins
from hardware.keypads.wiring import Pair, Prober, Wiring, WiringError, solve
from kiosk.common.errors import BadInputError, KioskError
from kiosk.settings.model import Settings
from kiosk.settings.places import Places
from kiosk.settings.schema import all_settings
from kiosk.settings.writing import change_settings

_PATIENCE_MS = 60_000
_FOURTH_COLUMN = 21
_NAMES = {"*": "BACK (* on a phone pad)", "#": "ENTER (# on a phone pad)"}


def main(options: Namespace) -> int:
    places = Places.from_options(options)
    matrix = (places.settings() if places.config.exists() else Settings()).keypad.matrix
    usual = (*matrix.rows, *matrix.columns)
    if usual == (*(default := Settings().keypad.matrix).rows, *default.columns):
        usual += (_FOURTH_COLUMN,)
    numbers = _checked(options.pins) if options.pins else usual
    try:
        with open_pins(numbers) as pins:
            print(f"Watching GPIO {' '.join(map(str, numbers))}. Press one key at a time.")
            wiring = _ask(Prober(dict(zip(numbers, pins, strict=True)), Clock()), len(numbers))
    except (GpioError, WiringError) as error:
        raise KioskError(str(error)) from error
    changes = {"enabled": True, "rows": wiring.rows, "columns": wiring.columns, "keys": wiring.keys}
    change_settings(
        places.config, {f"keypad.matrix.{key}": value for key, value in changes.items()}
    )
    print(f"Rows {list(wiring.rows)}, columns {list(wiring.columns)}, keys {list(wiring.keys)}.")
    print(f"Saved in {places.config}. Try it with span-kiosk key-test.")
    return 0


def _checked(numbers: Sequence[int]) -> Sequence[int]:
    for number in numbers:
        try:
            all_settings()["keypad", "matrix", "rows"].read([number])
        except ValueError:
            raise BadInputError(f"There is no GPIO {number} to use; give BCM 2 to 27.") from None
        if numbers.count(number) > 1:
            raise BadInputError(f"GPIO {number} is named twice.")
    if len(numbers) not in (7, 8):
        raise BadInputError(f"A keypad has 7 or 8 pins, not {len(numbers)}.")
    return numbers


def _ask(prober: Prober, pin_count: int) -> Wiring:
    pairs: dict[str, Pair] = {}
    for key in "123456789*0#":
        print(f"Press {_NAMES.get(key, key)}", flush=True)
        while (pair := prober.next_press(_PATIENCE_MS)) in pairs.values():
            taken = next(other for other in pairs if pairs[other] == pair)
            print(f"That was {taken}. Press {_NAMES.get(key, key)}", flush=True)
        pairs[key] = pair
    # An unused column is scanned as well, or its keys could ghost the twelve unseen.
    if len(frozenset().union(*pairs.values())) < pin_count:
        print("Press any key in a fourth column, or 5 if there is none", flush=True)
        if (pair := prober.next_press(_PATIENCE_MS)) not in pairs.values():
            pairs["-"] = pair
    return solve(pairs)
