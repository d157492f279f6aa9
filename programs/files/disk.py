"""Reading and writing one file, with errors that a player can act on."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LARGEST_FILE = 256 * 1024


class FileError(Exception):
    """A file can't be used. The message names it and the cause."""


@contextmanager
def reporting(verb: str, name: str) -> Iterator[None]:
    """Turn the system's errors into FileError."""
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot {verb} {name}: {error.strerror or error}") from error


def read_file(path: Path) -> bytes:
    with reporting("read", path.name or str(path)):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise FileError(f"{path.name or path} is {kind}, not a file")
        if status.st_size > LARGEST_FILE:
            raise FileError(
                f"{path.name} is too large: {status.st_size} bytes, and the limit is {LARGEST_FILE}"
            )
        return path.read_bytes()


def check_writable(path: Path) -> None:
    """Replacing a file would get round its read-only flag, so look first."""
    if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "it is read-only")


def write_file(path: Path, data: bytes, durable: bool = True) -> None:
    """Leave the old file or the new one, whenever the process dies; if `durable`, even in a power cut."""
    with reporting("write", path.name):
        target = Path(os.path.realpath(path))
        check_writable(target)
        draft = target.with_name(f".{target.name}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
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
