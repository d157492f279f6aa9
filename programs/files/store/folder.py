"""The folder where a program keeps its files."""

import itertools
import os
import stat
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from programs.files.store.disk import (
    FileError,
    copy_file,
    in_any_case,
    patiently,
    read_file,
    reporting,
    write_file,
)

_LOCK_SECONDS = 10


class Folder(ABC):
    """Names match in any letter case, and every failure is a FileError.

    To change a file that others may change too, hold `locked`, read the file afresh, and write it.
    """

    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def read(self, name: str) -> bytes | None:
        """None if there is no such file."""

    @abstractmethod
    def write(self, name: str, data: bytes, durable: bool = True) -> None: ...

    @abstractmethod
    def delete(self, name: str) -> None: ...

    @abstractmethod
    def rename(self, name: str, new_name: str) -> None:
        """If there is no such file, nothing happens."""

    @abstractmethod
    def _copy(self, name: str, copy: str) -> None: ...

    def locked(self) -> AbstractContextManager[None]:
        """Keeps other programs from changing the shared files. It may be taken again while it is held."""
        return nullcontext()

    def flag(self, name: str) -> AbstractContextManager[bool]:
        """Raise a flag that falls by itself if this program dies. False if another program has it up."""
        return nullcontext(True)

    def holds(self, name: str, path: Path) -> bool:
        """Whether `path` leads to this folder's file of that name."""
        return False

    @contextmanager
    def keeping_copy(self, name: str, wanted: bool = True) -> Iterator[str | None]:
        """Keep a file that is about to be replaced, as PATIENCE.001.BST and so on, and give that name.

        If replacing it fails, there is no need for the copy.
        """
        taken = {other.upper() for other in self.names()} if wanted else set()
        if name.upper() not in taken:
            yield None
            return
        stem, _, ending = name.upper().rpartition(".")
        copy = next(copy for n in itertools.count(1) if (copy := f"{stem}.{n:03}.{ending}") not in taken)
        self._copy(name, copy)
        try:
            yield copy
        except FileError:
            with suppress(FileError):
                self.rename(copy, name) if self.read(name) is None else self.delete(copy)
            raise


class DiskFolder(Folder):
    def __init__(self, path: Path | None = None) -> None:
        """By default, the user's data folder. It is made when something is first written."""
        if path is None:
            import platformdirs  # slow to import, and not needed with --dir

            path = platformdirs.user_data_path("patience-1993", appauthor=False)
        self.path = path
        self._has_lock = False

    def _find(self, name: str) -> Path:
        return in_any_case(self.path / name)

    def holds(self, name: str, path: Path) -> bool:
        return os.path.realpath(path) == os.path.realpath(self._find(name))

    def names(self) -> list[str]:
        with reporting("read", str(self.path)):
            return [path.name for path in self.path.iterdir()] if self.path.exists() else []

    def read(self, name: str) -> bytes | None:
        path = self._find(name)
        try:
            return read_file(path)
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return None
            raise

    def write(self, name: str, data: bytes, durable: bool = True) -> None:
        if not os.path.isdir(self.path):  # noqa: PTH112 (Path's raises for a name that is too long)
            self._make()
        write_file(self._find(name), data, durable)

    def delete(self, name: str) -> None:
        path = self._find(name)
        with reporting("delete", name), suppress(FileNotFoundError):
            if sys.platform == "win32":
                path.chmod(stat.S_IWRITE)  # only there can a read-only file not be deleted
            patiently(path.unlink)

    def rename(self, name: str, new_name: str) -> None:
        with reporting("rename", name), suppress(FileNotFoundError):
            patiently(lambda: self._find(name).replace(self.path / new_name))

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
        import fasteners  # slow to import, and not needed before a game ends

        self._make()
        lock = fasteners.InterProcessLock(self.path / name)
        with reporting("open", f"{name} in the data folder"):
            try:
                acquired = lock.acquire(blocking=seconds > 0, timeout=seconds or None, max_delay=0.02)
            except RuntimeError as error:  # how fasteners reports a file system that has no locks
                raise FileError("Cannot lock the data folder; choose another with --dir") from error
        try:
            yield acquired
        finally:
            if acquired:
                lock.release()

    def _make(self) -> None:
        with reporting("write in", "the data folder"):
            self.path.mkdir(parents=True, exist_ok=True)

    def _copy(self, name: str, copy: str) -> None:
        path = self._find(name)
        if path.is_file():
            copy_file(path, self.path / copy)
        else:
            self.rename(name, copy)


class MemoryFolder(Folder):
    """For a run that must touch no file."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def names(self) -> list[str]:
        return list(self._files)

    def read(self, name: str) -> bytes | None:
        return self._files.get(name.upper())

    def write(self, name: str, data: bytes, durable: bool = True) -> None:
        self._files[name.upper()] = data

    def delete(self, name: str) -> None:
        self._files.pop(name.upper(), None)

    def rename(self, name: str, new_name: str) -> None:
        if name.upper() in self._files:
            self._files[new_name.upper()] = self._files.pop(name.upper())

    def _copy(self, name: str, copy: str) -> None:
        self._files[copy] = self._files[name.upper()]
