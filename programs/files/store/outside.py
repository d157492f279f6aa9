"""The player's own files, outside the data folder."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from programs.files.store.disk import (
    LARGEST_BACKUP,
    LARGEST_FILE,
    FileError,
    read_file,
    typed_path,
    unquoted,
    write_file,
)


class FileExists(FileError):
    """A file would be replaced, and nobody has said that it may."""


class Outside(Protocol):
    def fetch(self, name: str) -> tuple[str, bytes] | Path:
        """Return a file's name and bytes, or a folder's path, for a name as the player typed it."""

    def deliver(self, name: str, data: bytes, what: str, force: bool) -> str:
        """Give the player a file that holds `what`, and return a sentence that says so. Raises FileExists."""


def limit_for(name: str, start: bytes) -> int:
    """Only a backup or a journal may be large. Its name tells, or else its first bytes do."""
    may_be_large = name.upper().endswith((".ZIP", ".JNL")) or start.startswith((b"PK\x03\x04", b"SQLite"))
    return LARGEST_BACKUP if may_be_large else LARGEST_FILE


def fetch_file(outside: Outside, name: str) -> tuple[str, bytes]:
    if isinstance(found := outside.fetch(name), Path):
        raise FileError(f"{found.name or found} is a folder, not a file")
    return found


class LocalFiles:
    def fetch(self, name: str) -> tuple[str, bytes] | Path:
        path = typed_path(name)
        if os.path.isdir(path):  # noqa: PTH112 (Path's raises for a name that is too long)
            return path
        return path.name, read_file(path, limit_for(path.name, _start_of(path)))

    def deliver(self, name: str, data: bytes, what: str, force: bool) -> str:
        if unquoted(name).endswith(("/", os.sep)):  # A path would drop the slash.
            raise FileError(f"{unquoted(name)} is a folder's name; name a file in it")
        path = typed_path(name)
        target = Path(os.path.realpath(path))  # The write will go there, even through nowhere/..
        if os.path.isdir(target):  # noqa: PTH112 (Path's raises for a name that is too long)
            raise FileError(f"{path.name or path} is a folder; name a file in it")
        if not os.path.isdir(target.parent):  # noqa: PTH112
            raise FileError(f"There is no folder {path.parent}")
        if os.path.lexists(target) and not force:
            raise FileExists(f"{path.name} already exists")
        write_file(target, data)
        return f"Wrote {what} to {path}"


def _start_of(path: Path) -> bytes:
    with suppress(OSError):  # Reading the whole file will report it.
        if path.is_file():
            with path.open("rb") as file:
                return file.read(8)
    return b""
