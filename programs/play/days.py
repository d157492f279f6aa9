"""Days are counted from 1970 in Greenwich, so that a daily deal is the same for everyone."""

import time
from datetime import datetime

DAY_SECONDS = 86_400


def today() -> int:
    return int(time.time() // DAY_SECONDS)


def start_of_today() -> float:
    """Return the time of the player's own last midnight."""
    return datetime.fromtimestamp(time.time()).replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
