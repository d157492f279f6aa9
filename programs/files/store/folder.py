"""The folder where a program keeps its files."""

import os
import re
import stat
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from programs.files.store.disk import (
    LARGEST_FILE,
    FileError,
    copy_file,
    in_any_case,
    names_in,
    read_file,
    reporting,
    with_retries,
    writable_mode,
    write_file,
)

if TYPE_CHECKING:
    from sqlite3 import Connection

_LOCK_SECONDS = 10
_KEPT_COPY = re.compile(r"([^.].*?)\.([0-9]{3,6})(\.[^.]*)")


class Listed(NamedTuple):
    name: str
    size: int
    written_at: float | None


def original_of(name: str) -> tuple[str, int] | None:
    """Return the name that a kept copy such as PATIENCE.001.BST had, and the copy's number."""
    found = _KEPT_COPY.fullmatch(name.upper())
    return ((found[1] + found[3]).removesuffix(".$$$"), int(found[2])) if found else None


class Folder(ABC):
    """Names match in any letter case, and every failure is a FileError.

    To change a file that others may change too, hold `locked`, read the file afresh, and write it.
    """

    not_lasting_because = ""
    """Why what is written now will be gone once the program has ended, if it will."""
    _held_copies: dict[str, int] | None = None
    _held_names: dict[str, str] | None = None

    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def read(self, name: str, limit: int = LARGEST_FILE) -> bytes | None:
        """Return None if there is no such file."""

    @abstractmethod
    def write(self, name: str, data: bytes) -> None: ...

    def write_quickly(self, name: str, data: bytes) -> None:
        """Write a file of exactly this name, without waiting for the disk. A power cut may cost it."""
        self.write(name, data)

    @abstractmethod
    def listing(self) -> list[Listed]:
        """List the plain files, without links, folders and hidden files."""

    @abstractmethod
    def has(self, name: str) -> bool: ...

    @abstractmethod
    def size(self, name: str) -> int | None:
        """Return None if there is no such file."""

    @abstractmethod
    def database(self, name: str) -> AbstractContextManager["Connection"]:
        """Open a file in SQLite, in autocommit mode. SQLite's own errors are left to the caller."""

    def check_writable(self, name: str) -> None:
        return

    def free_bytes(self) -> int | None:
        """Return None if that is not known."""
        return None

    @abstractmethod
    def set_date(self, name: str, written_at: float) -> None: ...

    @abstractmethod
    def delete(self, name: str) -> None: ...

    @abstractmethod
    def rename(self, name: str, new_name: str) -> None:
        """If there is no such file, nothing happens."""

    @abstractmethod
    def _copy(self, name: str, copy: str) -> None: ...

    def locked(self) -> AbstractContextManager[None]:
        """Keep other programs from changing the shared files.

        The lock may be taken again while it is held.
        """
        return nullcontext()

    def flag(self, name: str) -> AbstractContextManager[bool]:
        """Raise a flag that falls by itself if this program dies. Give False if another program has it up."""
        return nullcontext(True)

    def set_aside(self, name: str) -> str:
        """Give a file a numbered name, from which it can be brought back, and return that."""
        self.rename(name, new_name := self.next_copy_of(name))
        return new_name

    def next_copy_of(self, name: str) -> str:
        """The newest copy has the highest number."""
        last = (self._last_copies() if self._held_copies is None else self._held_copies).get(name.upper(), 0)
        stem, dot, ending = name.upper().rpartition(".")
        return f"{stem}.{last + 1:03}.{ending}" if dot else f"{ending}.{last + 1:03}.$$$"

    def _last_copies(self) -> dict[str, int]:
        return dict(sorted(filter(None, map(original_of, self.names()))))

    @contextmanager
    def listed_once(self) -> Iterator[None]:
        """Hold the lock, and look names up in one listing, for one change to each of many files."""
        with self.locked():
            self._held_copies, self._held_names = self._last_copies(), {n.upper(): n for n in self.names()}
            try:
                yield
            finally:
                self._held_copies = self._held_names = None

    def holds(self, name: str, path: Path) -> bool:
        """Return whether `path` leads to this folder's file of that name."""
        return False

    @contextmanager
    def keeping_copy(self, name: str, wanted: bool = True) -> Iterator[str | None]:
        """Keep a file that is about to be replaced, as PATIENCE.001.BST and so on, and give that name.

        If replacing it fails, there is no need for the copy.
        """
        if not (wanted and self.has(name)):
            yield None
            return
        copy = self.next_copy_of(name)
        self._copy(name, copy)
        try:
            yield copy
        except FileError:
            with suppress(FileError):
                self.rename(copy, name) if self.read(name) is None else self.delete(copy)
            raise


class DiskFolder(Folder):
    def __init__(self, path: Path | None = None) -> None:
        """The default is the user's data folder. It is made when something is first written."""
        if path is None:
            import platformdirs

            path = platformdirs.user_data_path("patience-1993", appauthor=False)
        self.path = path
        self._has_lock = False

    def _find(self, name: str) -> Path:
        if self._held_names is None:
            return in_any_case(self.path / name)
        return self.path / (name if (self.path / name).exists() else self._held_names.get(name.upper(), name))

    def holds(self, name: str, path: Path) -> bool:
        return os.path.realpath(path) == os.path.realpath(self._find(name))

    def names(self) -> list[str]:
        with reporting("read", str(self.path)):
            return names_in(self.path) if self.path.exists() else []

    def read(self, name: str, limit: int = LARGEST_FILE) -> bytes | None:
        path = self._find(name)
        try:
            return read_file(path, limit)
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return None
            raise

    def write(self, name: str, data: bytes) -> None:
        self._make()
        write_file(self._find(name), data)

    def write_quickly(self, name: str, data: bytes) -> None:
        self._make()
        write_file(self.path / name, data, durable=False)

    def has(self, name: str) -> bool:
        return os.path.lexists(self._find(name))

    def listing(self) -> list[Listed]:
        found = []
        for name in self.names():
            with suppress(OSError):  # It may have gone meanwhile.
                if not name.startswith(".") and stat.S_ISREG((status := (self.path / name).lstat()).st_mode):
                    found.append(Listed(name, status.st_size, status.st_mtime))
        return found

    def size(self, name: str) -> int | None:
        with reporting("read", name), suppress(FileNotFoundError, NotADirectoryError):
            return self._find(name).stat().st_size
        return None

    @contextmanager
    def database(self, name: str) -> Iterator["Connection"]:
        import sqlite3

        self._make()
        with closing(sqlite3.connect(self._find(name), _LOCK_SECONDS, isolation_level=None)) as database:
            # A result's own file is deleted once the journal commits, so a commit must survive a power cut.
            database.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
            yield database

    def free_bytes(self) -> int | None:
        import shutil

        with suppress(OSError):
            return shutil.disk_usage(self.path).free
        return None

    def set_date(self, name: str, written_at: float) -> None:
        with suppress(OSError):  # Some file systems keep no dates, and the file itself is whole.
            os.utime(self._find(name), (time.time(), written_at))

    def check_writable(self, name: str) -> None:
        with reporting("write", name):
            writable_mode(self._find(name))

    def delete(self, name: str) -> None:
        path = self._find(name)
        with reporting("delete", name), suppress(FileNotFoundError):
            if sys.platform == "win32":
                path.chmod(stat.S_IWRITE)  # Only Windows refuses to delete a read-only file.
            with_retries(path.unlink)

    def rename(self, name: str, new_name: str) -> None:
        with reporting("rename", name), suppress(FileNotFoundError):
            with_retries(lambda: self._find(name).replace(self.path / new_name))

    @contextmanager
    def locked(self) -> Iterator[None]:
        if self._has_lock:
            yield
            return
        with self._lock_file(".lock", _LOCK_SECONDS) as acquired:
            if not acquired:
                raise FileError("Another program keeps the data folder locked")
            self._has_lock = True
            try:
                yield
            finally:
                self._has_lock = False

    @contextmanager
    def flag(self, name: str) -> Iterator[bool]:
        with self._lock_file(f".{name}", seconds=0) as raised:
            yield raised
        if raised:
            with suppress(OSError):
                (self.path / f".{name}").unlink()

    @contextmanager
    def _lock_file(self, name: str, seconds: float) -> Iterator[bool]:
        import fasteners

        self._make()
        lock = fasteners.InterProcessLock(self.path / name)
        with reporting("open", f"{name} in the data folder"):
            try:
                acquired = lock.acquire(blocking=seconds > 0, timeout=seconds or None, max_delay=0.02)
            except RuntimeError as error:  # This is how fasteners reports a file system that has no locks.
                raise FileError("Cannot lock the data folder; choose another with --dir") from error
        try:
            yield acquired
        finally:
            if acquired:
                lock.release()

    def _make(self) -> None:
        if not os.path.isdir(self.path):  # noqa: PTH112 (Path's raises for a name that is too long)
            with reporting("write in", "the data folder"):
                self.path.mkdir(parents=True, exist_ok=True)

    def _copy(self, name: str, copy: str) -> None:
        path = self._find(name)
        if path.is_file():
            copy_file(path, self.path / copy)
        else:
            self.rename(name, copy)


class MemoryFolder(Folder):
    """A folder for a run that must keep no file."""

    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        """The names of `files` are in upper case."""
        self._files = dict(files or {})
        self._written_at: dict[str, float] = {}
        self._databases: dict[str, bytes] = {}
        """The bytes that each database's scratch file holds."""

    def names(self) -> list[str]:
        return list(self._files)

    def read(self, name: str, limit: int = LARGEST_FILE) -> bytes | None:
        return self._files.get(name.upper())

    def write(self, name: str, data: bytes) -> None:
        self._files[name.upper()], self._written_at[name.upper()] = data, time.time()

    def listing(self) -> list[Listed]:
        files = self._files.items()
        return [Listed(name, len(data), self._written_at.get(name)) for name, data in files if name[0] != "."]

    def has(self, name: str) -> bool:
        return name.upper() in self._files

    def size(self, name: str) -> int | None:
        return len(self._files[name.upper()]) if self.has(name) else None

    @contextmanager
    def database(self, name: str) -> Iterator["Connection"]:
        """Not every build of SQLite can open bytes, so they go through a scratch file."""
        import sqlite3

        data = self.read(name) or b""
        with reporting("open", name):
            path = self._scratch / name.upper()
            if self._databases.pop(name, None) != data:
                path.write_bytes(data)
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
            yield database  # After an error, whatever was done in the scratch file is dropped.
            is_changed = database.total_changes > 0
        if is_changed:
            self.write(name, data := path.read_bytes())
        self._databases[name] = data

    @cached_property
    def _scratch(self) -> Path:
        import shutil
        import tempfile
        import weakref

        path = tempfile.mkdtemp(prefix="patience-")
        weakref.finalize(self, shutil.rmtree, path, ignore_errors=True)
        return Path(path)

    def set_date(self, name: str, written_at: float) -> None:
        self._written_at[name.upper()] = written_at

    def delete(self, name: str) -> None:
        self._files.pop(name.upper(), None)

    def rename(self, name: str, new_name: str) -> None:
        if name.upper() in self._files:
            self._copy(name, new_name.upper())
            self.delete(name)

    def _copy(self, name: str, copy: str) -> None:
        self._files[copy] = self._files[name.upper()]
        if name.upper() in self._written_at:
            self._written_at[copy] = self._written_at[name.upper()]
