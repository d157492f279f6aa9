"""The data folder in a browser: files in memory, which the worker keeps in step with its database."""

from collections.abc import Iterator
from contextlib import contextmanager

from programs.files.store.folder import MemoryFolder


class BrowserFolder(MemoryFolder):
    """It needs no lock, since each step of the machine runs inside one transaction."""

    def __init__(self) -> None:
        super().__init__()
        self._stored: dict[str, bytes] = {}
        self.own_flags: set[str] = set()
        self.other_tabs_flags: set[str] = set()

    def load(self, files: dict[str, bytes]) -> None:
        self._files, self._stored = dict(files), dict(files)

    def take_changes(self) -> list[tuple[str, bytes | None]]:
        """Return the files that have changed since the last call. One that has gone has None."""
        files, stored = self._files, self._stored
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
