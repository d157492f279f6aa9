"""Reading and writing one file, with errors that a player can act on."""

import errno
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

LARGEST_FILE = 256 * 1024
_RETRY_SECONDS = (0.01, 0.03, 0.06, 0.1, 0.2, 0.3)
_IN_USE_ON_WINDOWS = (5, 32, 33)
"""Access denied, and a sharing or lock violation: what Windows says while another program has a file open."""


class FileError(Exception):
    """A file can't be used. The message names it and the cause."""


@contextmanager
def reporting(verb: str, name: str) -> Iterator[None]:
    """Turn the system's errors into FileError."""
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot {verb} {name}: {error.strerror or error}") from error


def patiently(change: Callable[[], object]) -> None:
    """Windows refuses to replace or delete a file that any program has open, often only for a moment."""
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


def read_file(path: Path) -> bytes:
    with reporting("read", path.name or str(path)):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise FileError(f"{path.name or path} is {kind}, not a file")
        check_size(path.name, status.st_size)
        return path.read_bytes()


def check_size(name: str, size: int) -> None:
    if size > LARGEST_FILE:
        raise FileError(f"{name} is too large: {size} bytes, and the limit is {LARGEST_FILE}")


def _writable_mode(path: Path) -> int | None:
    """None if there is no such file. Replacing a file would get round its read-only flag, so look first."""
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
    """Of a file that is to be replaced, whatever its size. The copy is whole, or is not there."""
    import shutil  # slow to import

    with reporting("write", path.name):
        _writable_mode(path)
    with reporting("read", path.name), path.open("rb") as old, _drafting(copy, durable=True) as file:
        shutil.copyfileobj(old, file)


@contextmanager
def _drafting(path: Path, durable: bool) -> Iterator[BinaryIO]:
    with reporting("write", path.name):
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        mode = _writable_mode(target)
        draft = target.with_name(f".{target.name}.tmp")
        try:
            with draft.open("wb") as file:
                yield file
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if mode is not None:
                draft.chmod(mode)
            patiently(lambda: draft.replace(target))
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise


def in_any_case(path: Path) -> Path:
    """The file as its folder spells it. DOS names come in any letter case."""
    with suppress(OSError):
        if not path.exists():
            return min(
                (other for other in path.parent.iterdir() if other.name.upper() == path.name.upper()),
                default=path,
            )
    return path


def typed_path(text: str) -> Path:
    """A file name as a player gives it: perhaps padded, quoted, under ~ or in another letter case."""
    return in_any_case(Path(os.path.expanduser(unquoted(text))))  # noqa: PTH111 (Path's raises)


def unquoted(text: str) -> str:
    """A quote that has no partner is part of the name."""
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] in "'\"" else text


def printable(text: str) -> str:
    """Text that cannot act on a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)
