"""A day is the player's own date, counted from 1970. A date has the same daily deal everywhere."""

import time

DAY_SECONDS = 86_400
_EARLIEST_ZONE = 14 * 3600


def zone_now() -> int:
    """Return how many seconds the player's clock is ahead of Greenwich's."""
    return time.localtime(time.time()).tm_gmtoff


def day_at(when: float, zone: int) -> int:
    return int((when + zone) // DAY_SECONDS)


def today() -> int:
    return day_at(time.time(), zone_now())


def latest_day_at(when: float) -> int:
    """Return the latest date that has begun anywhere, which a friend's link may name."""
    return day_at(when, _EARLIEST_ZONE)


def start_of_today() -> float:
    return _midnight(0)


def seconds_to_tomorrow() -> float:
    return max(1, _midnight(1) - time.time())


def _midnight(days_on: int) -> float:
    """Summer time may begin or end in between, so the system works this out."""
    year, month, day = time.localtime(time.time())[:3]
    return time.mktime((year, month, day + days_on, 0, 0, 0, 0, 0, -1))
