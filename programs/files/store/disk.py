"""Reading and writing one file, with errors that a player can act on."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

LARGEST_FILE = 256 * 1024
LARGEST_BACKUP = 256 * 1024 * 1024
"""This is the limit for a journal too, and for a backup once it is unpacked. It is some 600,000 games."""
_RETRY_SECONDS = (0.01, 0.03, 0.06, 0.1, 0.2, 0.3)
_IN_USE_ON_WINDOWS = (5, 32, 33)
"""Windows says "access denied", or reports a sharing or lock violation, while another program has a file
open."""


class FileError(Exception):
    """A file can't be used. The message names it and the cause."""


class TooNew(FileError):
    """A file is of a format that only a later release knows."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is from a newer release")


class Damaged(FileError):
    """A file was read, and makes no sense."""


@contextmanager
def reporting(verb: str, name: str) -> Iterator[None]:
    """Turn the system's errors into FileError."""
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot {verb} {name}: {error.strerror or error}") from error


def with_retries(change: Callable[[], object]) -> None:
    """Retry briefly, since Windows refuses to replace or delete a file that any program has open."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            change()
            return
        time.sleep(seconds)
    try:
        change()
    except PermissionError as error:
        if getattr(error, "winerror", None) in _IN_USE_ON_WINDOWS:
            raise PermissionError(error.errno, "another program has it open") from error
        raise


def read_file(path: Path, limit: int = LARGEST_FILE) -> bytes:
    with reporting("read", path.name or str(path)):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise FileError(f"{path.name or path} is {kind}, not a file")
        check_size(path.name, status.st_size, limit)
        return path.read_bytes()


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise FileError(f"{name} is too large: {size} bytes, and the limit is {limit}")


def writable_mode(path: Path) -> int | None:
    """Return a file's mode, if it exists.

    Replacing a file would get round its read-only flag, so check that.
    """
    try:
        mode = stat.S_IMODE(path.stat().st_mode)
    except FileNotFoundError:
        return None
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "it is read-only")
    return mode


def write_file(path: Path, data: bytes, durable: bool = True) -> None:
    """Leave the old file or the new one, whenever the process dies; if `durable`, even in a power cut."""
    with _drafting(path, durable) as file:
        file.write(data)


def copy_file(path: Path, copy: Path) -> None:
    """Copy a file that is about to be replaced, whatever its size. The copy is whole, or is not there."""
    import shutil

    with reporting("write", path.name):
        writable_mode(path)
    with reporting("read", path.name), path.open("rb") as old, _drafting(copy, durable=True) as file:
        shutil.copyfileobj(old, file)


@contextmanager
def _drafting(path: Path, durable: bool) -> Iterator[BinaryIO]:
    with reporting("write", path.name):
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        mode = writable_mode(target)
        draft = target.with_name(f".{target.name}.tmp")
        try:
            with draft.open("wb") as file:
                yield file
                if durable:
                    file.flush()
                    _sync(file.fileno())
            if mode is not None:
                draft.chmod(mode)
            with_retries(lambda: draft.replace(target))
            if durable:
                _sync_folder(target.parent)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync leaves the data in the drive's cache. Network drives refuse this request.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(path: Path) -> None:
    """Make a rename last.

    Windows and some file systems can't sync a folder, and the file is in place by now.
    """
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def in_any_case(path: Path) -> Path:
    """Return the file as its folder spells it. DOS names come in any letter case."""
    with suppress(OSError):
        if not path.exists():
            wanted = path.name.upper()
            return path.parent / min(
                (n for n in names_in(path.parent) if n.upper() == wanted), default=path.name
            )
    return path


def names_in(folder: Path) -> list[str]:
    return os.listdir(folder)  # noqa: PTH208 (a Path for each of 500 saved games would slow the launch)


def typed_path(text: str) -> Path:
    """Return the path for a name that may be padded, quoted, under ~ or in another letter case."""
    return in_any_case(Path(os.path.expanduser(unquoted(text))))  # noqa: PTH111 (Path's raises)


def unquoted(text: str) -> str:
    """A quote that has no partner is part of the name."""
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] in "'\"" else text


def printable(text: str) -> str:
    """Return text that cannot act on a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)
