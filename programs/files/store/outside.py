"""The player's own files, outside the data folder."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from programs.files.store.disk import FileError, typed_path, unquoted


class Outside(Protocol):
    def find(self, name: str) -> Path:
        """Return where a file can be read, given its name as the player typed it."""

    def deliver(self, name: str, write: Callable[[Path], str]) -> str:
        """Give the player a file, and return a sentence that says so.

        `write` returns what it wrote, in words.
        """


class LocalFiles:
    def find(self, name: str) -> Path:
        return typed_path(name)

    def deliver(self, name: str, write: Callable[[Path], str]) -> str:
        if unquoted(name).endswith(("/", os.sep)):  # A path would drop the slash.
            raise FileError(f"{unquoted(name)} is a folder's name; name a file in it")
        path = typed_path(name)
        return f"Wrote {write(path)} to {path}"
