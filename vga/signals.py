"""Catches signals, so that a display can act on them between frames."""

import signal
from collections.abc import Iterable
from contextlib import ExitStack

ENDING = frozenset(
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)
)


def catch(numbers: Iterable[int], until: ExitStack) -> set[int]:
    """Return a set that gathers these signals as they arrive. Closing `until` puts the old handlers back."""
    caught: set[int] = set()
    for number in numbers:
        if signal.getsignal(number) != signal.SIG_IGN:  # It is ignored under nohup.
            old = signal.signal(number, lambda number, _: caught.add(number))
            until.callback(signal.signal, number, old)
    return caught
