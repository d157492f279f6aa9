"""The two drives. C: is the data folder, and A: is the outside world."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from programs.dos import supplied
from programs.dos.names import FileName, ShortNames, matches, parse_name
from programs.files.saves.names import save_names
from programs.files.store.disk import LARGEST_BACKUP, FileError, check_size, unquoted
from programs.files.store.folder import Folder, Listed, original_of
from programs.files.store.outside import FileExists, limit_for

NOT_FOUND = "File not found"


def _read_whole(folder: Folder, name: str, limit: int = LARGEST_BACKUP) -> bytes | None:
    from programs.files.backup.archive import read_whole

    return read_whole(folder, name, limit)


def _undo_half_a_write(folder: Folder, name: str) -> None:
    """SQLite does this on opening a file, but only under the file's own name."""
    import sqlite3

    with suppress(sqlite3.Error, ValueError), folder.database(name) as database:
        database.execute("SELECT * FROM sqlite_master")


class File(NamedTuple):
    name: str
    short_name: str
    size: int
    written_at: float | None


class Drive:
    """This base class is drive A: on a desktop, where no file is ever deleted."""

    letter = "A"
    label = "OUTSIDE"

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._short_names = ShortNames()
        self._held_index: dict[str, list[str]] | None = None

    def files(self, pattern: str = "*.*") -> list[File]:
        listed = sorted(self._listing(), key=lambda file: file.name.upper())
        taken = {file.name.upper() for file in listed}
        files = (File(name, self._short_names.of(name, taken), size, when) for name, size, when in listed)
        return [file for file in files if matches(file.name, pattern) or matches(file.short_name, pattern)]

    def former_short_name(self, name: str) -> str | None:
        return self._short_names.given(name)

    def kept_copies(self) -> list[Listed]:
        return [file for file in self.folder.listing() if original_of(file.name)]

    def find(self, name: str) -> list[str]:
        """A kept copy is found only by its whole name. Of names that differ in case, the exact one wins."""
        if FileName("", name).is_wild:
            return [file.name for file in self.files(name)]
        found = (self._index() if self._held_index is None else self._held_index).get(
            name.upper().rstrip("."), []
        )
        return [name] if name in found else list(found)

    @contextmanager
    def listed_once(self) -> Iterator[None]:
        """A command on many files must not list the drive anew for each."""
        self._held_index = self._index()
        try:
            yield
        finally:
            self._held_index = None

    def changing_many(self) -> AbstractContextManager[None]:
        return self.listed_once()

    def _index(self) -> dict[str, list[str]]:
        index: dict[str, dict[str, None]] = defaultdict(dict)
        for name, short_name in [file[:2] for file in self.files()] + [
            (c.name, c.name) for c in self.kept_copies()
        ]:
            index[name.upper()][name] = index[short_name.upper()][name] = None
        return {typed: list(names) for typed, names in index.items()}

    def read(self, name: str, limit: int = LARGEST_BACKUP) -> bytes:
        check_size(name, self.folder.size(name) or 0, limit)
        if (data := self.folder.read(name, limit)) is None:
            raise FileError(f"{NOT_FOUND} - {name}")
        return data

    def asks_before_replacing(self, name: str) -> bool:
        return bool(self.find(name))

    def write(self, name: str, data: bytes) -> str | None:
        """Write the file. Return a remark if something else happened too, such as a copy being kept."""
        found = next(iter(self.find(name)), None)
        if not found and self.folder.has(name):  # It is a folder, or a link that may lead anywhere.
            raise FileError(f"Access denied - {name}")
        with self.folder.keeping_copy(found or name) as kept_as:
            self.folder.write(found or name, data)
        return kept_as and f"The old {name.upper()} is kept as {self.letter}:{kept_as}"

    def delete(self, name: str) -> None:
        raise FileError("Access denied. Nothing on A: is ever deleted")

    def ask_for_files(self) -> bool:
        """Let the player put files on the drive, and return whether it has a way to do so."""
        return False

    def _listing(self) -> list[Listed]:
        return self.folder.listing()


class DataDrive(Drive):
    """A file that is deleted or replaced stays as a numbered copy, which DIR leaves out."""

    letter = "C"
    label = "PATIENCE"

    def __init__(self, folder: Folder) -> None:
        super().__init__(folder)
        self._started_at = time.time()

    @contextmanager
    def changing_many(self) -> Iterator[None]:
        with self.folder.listed_once(), self.listed_once():
            yield

    def read(self, name: str, limit: int = LARGEST_BACKUP) -> bytes:
        if name in supplied.READ_ONLY or (name in supplied.STANDARD and not self.folder.has(name)):
            return supplied.contents(name)
        if (data := _read_whole(self.folder, name, limit)) is None:
            raise FileError(f"{NOT_FOUND} - {name}")
        return data

    def asks_before_replacing(self, name: str) -> bool:
        return False

    def write(self, name: str, data: bytes) -> str | None:
        name = next(iter(self.find(name)), name.upper())
        if copy := original_of(name):
            self.folder.write(kept_as := self.folder.next_copy_of(copy[0]), data)
            return f"That is the name of a kept copy, so UNDELETE lists it, as {kept_as}"
        self._change(name, partial(super().write, name, data))
        return None

    def delete(self, name: str) -> None:
        self._change(name, partial(self.folder.set_aside, name))

    def _change(self, name: str, change: Callable[[], object]) -> None:
        if name.upper() in supplied.READ_ONLY or _belongs_to_sqlite(name):
            raise FileError(f"Access denied - {name}")
        result = next((found for found in save_names([name]) if found.ended), None)
        with (
            self.folder.locked(),
            self.folder.flag(result.game_id) if result else nullcontext(True) as is_free,
        ):
            if not is_free:
                raise FileError(f"Sharing violation - {name} is in use")
            self.folder.check_writable(name)
            if name.upper().endswith(".JNL") and self.folder.has(name):
                _undo_half_a_write(self.folder, name)
            if name in supplied.STANDARD and self.find(name) and not self.folder.has(name):
                self.folder.write(name, supplied.contents(name))
            change()

    def _listing(self) -> list[Listed]:
        """A standard file is listed before it is first written, and not once it has been deleted."""
        stored = self.folder.listing()
        known = {(original_of(file.name) or (file.name.upper(),))[0] for file in stored}
        names = [*supplied.READ_ONLY, *(name for name in supplied.STANDARD if name not in known)]
        opened_at = {save.file: save.opened_at for save in save_names(file.name for file in stored)}
        return [Listed(name, len(supplied.contents(name)), self._started_at) for name in names] + [
            Listed(name, size, when or opened_at.get(name))
            for name, size, when in stored
            if not (original_of(name) or name.upper() in supplied.READ_ONLY or _belongs_to_sqlite(name))
        ]


def _belongs_to_sqlite(name: str) -> bool:
    return ".JNL-" in name.upper()


class Drives:
    """Commands that are typed at the prompt also read and write their files through this class."""

    def __init__(self, data_folder: Folder, outside: Drive) -> None:
        self.a, self.c = outside, DataDrive(data_folder)
        self.current: Drive = self.c

    def of(self, name: FileName) -> Drive:
        return {"A": self.a, "C": self.c}.get(name.drive, self.current)

    def has(self, name: str) -> bool:
        with suppress(FileError):
            return bool(self.of(wanted := parse_name(name)).find(wanted.name))
        return False

    def fetch(self, name: str) -> tuple[str, bytes] | Path:
        """A name without a drive is looked for on A:, and then on C:."""
        wanted = parse_name(unquoted(name))
        for drive in (self.of(wanted),) if wanted.drive else (self.a, self.c):
            if len(found := drive.find(wanted.name)) > 1:
                raise FileError(f"{wanted.name} fits {len(found)} files; name one")
            if found:
                data = drive.read(found[0])
                check_size(found[0], len(data), limit_for(found[0], data))
                return found[0], data
        if wanted.name and self.a.folder.has(wanted.name):
            raise FileError(
                f"{wanted.name} is no plain file. To import a folder, use Best Scores in a program"
            )
        raise FileError(f"{NOT_FOUND} - {wanted.name or name}")

    def deliver(self, name: str, data: bytes, what: str, force: bool) -> str:
        wanted = parse_name(unquoted(name))
        if wanted.drive == "C" or wanted.is_wild or not wanted.name:
            raise FileError("Name one file on A:")
        if self.a.asks_before_replacing(wanted.name) and not force:
            raise FileExists(f"A:{wanted.name} already exists")
        remark = self.a.write(wanted.name, data)
        return f"Wrote {what} to A:{wanted.name}" + (f". {remark}" if remark else "")
