import uuid

from kiosk.records.summary import Summary
from kiosk.tasks.digit_span import DigitSpan, Rules
from kiosk.tasks.game import Ending

USUAL = dict(DigitSpan(Rules(), 0).conditions)


def summary(**fields):
    usual = {
        "session_id": str(uuid.uuid4()),
        "kiosk": "Gallery 2",
        "task": "digit-span",
        "started_utc": "2027-03-09T09:00:00Z",
        "utc_offset_min": 60,
        "ending": Ending.MISSES,
        "span": 6,
        "conditions": USUAL,
    }
    return Summary(**(usual | fields))
