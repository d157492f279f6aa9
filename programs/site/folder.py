"""The data folder in a browser: files in memory, which the worker keeps in step with its database."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from programs.files.store.folder import MemoryFolder

_DATES = ".DATES"
"""The storage holds only bytes, so this file holds the times at which the others were written."""


class BrowserFolder(MemoryFolder):
    """It needs no lock, since each step of the machine runs inside one transaction."""

    def __init__(self) -> None:
        super().__init__()
        self._stored: dict[str, bytes] = {}
        self._stored_dates: dict[str, float] = {}
        self.own_flags: set[str] = set()
        self.other_tabs_flags: set[str] = set()

    def load(self, files: dict[str, bytes]) -> None:
        self._files, self._stored = dict(files), dict(files)
        with suppress(ValueError, TypeError):
            self._written_at = dict(json.loads(files.get(_DATES, b"{}")))
        self._stored_dates = dict(self._written_at)

    def write_quickly(self, name: str, data: bytes) -> None:
        """A move must not cost a second write, so a saved game's date goes by its name."""
        self._files[name.upper()] = data

    def take_changes(self) -> list[tuple[str, bytes | None]]:
        """Return the files that have changed since the last call. One that has gone has None."""
        files, stored = self._files, self._stored
        if self._written_at != self._stored_dates:
            self._written_at = {name: when for name, when in self._written_at.items() if name in files}
            self._stored_dates, files[_DATES] = dict(self._written_at), json.dumps(self._written_at).encode()
        self._stored = dict(files)
        return [(name, files.get(name)) for name in {*files, *stored} if files.get(name) != stored.get(name)]

    @contextmanager
    def flag(self, name: str) -> Iterator[bool]:
        if name in self.other_tabs_flags or name in self.own_flags:
            yield name in self.own_flags
            return
        self.own_flags.add(name)
        try:
            yield True
        finally:
            self.own_flags.discard(name)
