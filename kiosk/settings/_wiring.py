"""Between the settings and a GPIO keypad's wiring as it is learnt."""

from hardware.keypads.wiring import Wiring
from kiosk.settings.model import MatrixSettings

_FOURTH_COLUMN = 21


def usual_pins(matrix: MatrixSettings) -> tuple[int, ...]:
    """Those to watch. The default ones come with a spare, for a pad of sixteen keys."""
    pins, default = (*matrix.rows, *matrix.columns), MatrixSettings()
    return (*pins, _FOURTH_COLUMN) if pins == (*default.rows, *default.columns) else pins


def as_settings(wiring: Wiring) -> dict[str, object]:
    changes = {"enabled": True, "rows": wiring.rows, "columns": wiring.columns, "keys": wiring.keys}
    return {f"keypad.matrix.{key}": value for key, value in changes.items()}
