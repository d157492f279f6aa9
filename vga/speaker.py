"""The PC speaker: one square wave at a time."""

import os
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from queue import SimpleQueue
    from threading import Thread

_RATE = 22050
_LOUDNESS = 2500
_QUIET_SECONDS = 4

Tune = Sequence[tuple[int, int]]


class Speaker:
    """The speaker has the sound device open only while it is in use. With no device it is silent."""

    def __init__(self) -> None:
        self._tunes: SimpleQueue[Tune | None]
        self._thread: Thread | None = None

    def play(self, tune: Tune) -> None:
        """Start a tune of (hertz, milliseconds) notes, where 0 hertz is a rest. It cuts off the last."""
        if self._thread is None:
            from queue import SimpleQueue  # Like the device, these are not needed for a first frame.
            from threading import Thread

            self._tunes = SimpleQueue()
            self._thread = Thread(target=self._perform, daemon=True)
            self._thread.start()
        if self._thread.is_alive():
            self._tunes.put(tune)

    def close(self) -> None:
        """Fall silent at once, and for good."""
        if self._thread:
            self._tunes.put(None)
            self._thread.join(timeout=2)

    def _perform(self) -> None:
        from vga import sdl

        has_device = False
        while (tune := self._tunes.get()) is not None:
            with _standard_error_muted():
                device = sdl.open_sound(_RATE)
            has_device |= bool(device)
            if not has_device or (device and not self._play_until_quiet(device, tune)):
                return

    def _play_until_quiet(self, device: int, first: Tune) -> bool:
        """Close the device afterwards, since even a paused one keeps headphones awake.

        Return False if the speaker has been closed.
        """
        from queue import Empty

        from vga import sdl

        tune: Tune | None = first
        with suppress(Empty):
            while tune is not None:
                if samples := _cached_wave(tuple(map(tuple, tune))):
                    sdl.play_sound(device, samples)
                tune = self._tunes.get(timeout=sum(length for _, length in tune) / 1000 + _QUIET_SECONDS)
        sdl.close_sound(device)
        return tune is not None


def square_wave(tune: Tune) -> bytes:
    """Return the tone as signed 16-bit samples."""
    samples = array("h")
    for hertz, milliseconds in tune:
        level = _LOUDNESS if hertz else 0
        ticks = range(_RATE * milliseconds // 1000)
        samples.extend(-level if 2 * tick * hertz // _RATE % 2 else level for tick in ticks)
    return samples.tobytes()


_cached_wave = lru_cache(maxsize=16)(square_wave)
"""Making a wave holds up the screen's thread too."""


@contextmanager
def _standard_error_muted() -> Iterator[None]:
    """ALSA reports each device that it fails to find, straight to the file descriptor."""
    saved, null = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(null)
