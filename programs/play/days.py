"""Days are counted from 1970 in Greenwich, so that a daily deal is the same for everyone."""

import time

DAY_SECONDS = 86_400


def today() -> int:
    return int(time.time() // DAY_SECONDS)
