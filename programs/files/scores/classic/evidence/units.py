"""What a whole number that stands for a time may be counted in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import exp, log, sqrt

from programs.files.scores.bst.times import PACKED, PER_SECOND, seconds_in
from programs.files.scores.classic.evidence.likelihood import pace_of

_FASTEST, _SLOWEST = 1.0, 16.0
"""A time is taken to be in another unit only if that gives a pace between these, in seconds a move."""
_OTHER_UNIT = 1.0
_PROOF_OF_A_CLOCK = 20
"""So many different times that all end in 00 to 59 would come about by chance in one file of 27,000."""


def is_surely_packed(numbers: Sequence[int]) -> bool:
    """Return whether these are a clock's digits, such as 409 for 4:09."""
    telling = {number for number in numbers if number >= 60}
    endings = {number % 100 for number in telling}
    return len(telling) >= _PROOF_OF_A_CLOCK and 0 < max(endings) < 60


def units_of(numbers: Sequence[int], moves: Sequence[int]) -> Iterator[tuple[str, tuple[int, ...], float]]:
    """Yield each form that the numbers may have, with the seconds that they then stand for, and its cost."""
    if is_surely_packed(numbers):
        rates = {}
    else:
        yield "", tuple(numbers), 0.0
        rates = PER_SECOND
    if not any(numbers):
        return
    pace, slack = pace_of(numbers, moves), exp(0.5 / sqrt(len(numbers)))
    for form, rate in rates.items():
        if _FASTEST / slack <= pace / rate <= _SLOWEST * slack:
            # Each second stands for `rate` numbers, so any one of them is that much less likely.
            yield form, tuple(seconds_in(n, form) for n in numbers), _OTHER_UNIT + len(numbers) * log(rate)
    for form, colons in PACKED.items():
        with suppress(ValueError):
            if max(numbers) >= 100**colons:
                yield form, tuple(seconds_in(n, form) for n in numbers), _OTHER_UNIT
