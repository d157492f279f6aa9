"""The folder where a program keeps its files."""

import itertools
import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import platformdirs

from programs.files.disk import FileError, check_writable, in_any_case, read_file, reporting, write_file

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
    def locked(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def _copy(self, name: str, copy: str) -> None: ...

    def holds(self, name: str, path: Path) -> bool:
        """Whether `path` leads to this folder's file of that name."""
        return False

    def keep_copy(self, name: str) -> str | None:
        """Keep a file that is about to be replaced, as PATIENCE.001.BST and so on. Returns that name."""
        taken = {other.upper() for other in self.names()}
        if name.upper() not in taken:
            return None
        stem, _, ending = name.upper().rpartition(".")
        copy = next(copy for n in itertools.count(1) if (copy := f"{stem}.{n:03}.{ending}") not in taken)
        self._copy(name, copy)
        return copy


class DiskFolder(Folder):
    def __init__(self, path: Path | None = None) -> None:
        """By default, the user's data folder. It is made when something is first written."""
        self.path = path or platformdirs.user_data_path("patience-1993", appauthor=False)

    def _find(self, name: str) -> Path:
        return in_any_case(self.path / name)

    def holds(self, name: str, path: Path) -> bool:
        return os.path.realpath(path) == os.path.realpath(self._find(name))

    def names(self) -> list[str]:
        with reporting("read", str(self.path)):
            return [path.name for path in self.path.iterdir()] if self.path.exists() else []

    def read(self, name: str) -> bytes | None:
        path = self._find(name)
        with reporting("read", name):
            return read_file(path) if path.exists() else None

    def write(self, name: str, data: bytes, durable: bool = True) -> None:
        with reporting("write in", "the data folder"):
            self.path.mkdir(parents=True, exist_ok=True)
        write_file(self._find(name), data, durable)

    def delete(self, name: str) -> None:
        with reporting("delete", name):
            self._find(name).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        import fasteners  # slow to import, and not needed before a game ends

        lock = fasteners.InterProcessLock(self.path / ".lock")
        with reporting("write in", "the data folder"):
            try:
                acquired = lock.acquire(timeout=_LOCK_SECONDS, max_delay=0.02)
            except RuntimeError as error:  # how fasteners reports a file system that has no locks
                raise FileError("Cannot lock the data folder; choose another with --dir") from error
        if not acquired:
            raise FileError("Another program keeps the data folder locked")
        try:
            yield
        finally:
            lock.release()

    def _copy(self, name: str, copy: str) -> None:
        path = self._find(name)
        with reporting("write", name):
            check_writable(path)
        with reporting("write", copy):
            if path.is_file():
                with path.open("rb") as old, (self.path / copy).open("xb") as kept:
                    shutil.copyfileobj(old, kept)
                    kept.flush()
                    os.fsync(kept.fileno())
            else:
                path.rename(self.path / copy)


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

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _copy(self, name: str, copy: str) -> None:
        self._files[copy] = self._files[name.upper()]
