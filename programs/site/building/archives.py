"""Runs inside Pyodide, and packs our code and the standard library so that they start quickly."""

import gzip
import io
import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# What a visitor's first game imports. The standard library's share of that is compiled, and the rest is not.
_FIRST_NEEDED = (
    *("programs.site.machine", "programs.screens.table.opening", "programs.tasks.records"),
    *(
        "programs.solver.running.answering",
        "programs.files.journal.journal",
        "programs.play.starter",
        "programs.files.backup.archive",
        "programs.dos.manual",
        "tomllib",
        "urllib.parse",
    ),
)
_NEVER_NEEDED = (
    *("_pyrepl/", "doctest.py", "multiprocessing/", "pdb.py", "pydoc.py", "unittest/", "wsgiref/"),
    *("_pyio.py", "bdb.py", "cProfile.py", "profile.py", "pstats.py", "trace.py"),
    *("configparser.py", "logging/config.py", "logging/handlers.py", "socketserver.py"),
    *("email/", "http/", "imaplib.py", "mailbox.py", "smtplib.py", "xml/", "xmlrpc/"),
    *(
        "ftplib.py",
        "poplib.py",
        "urllib/request.py",
        "optparse.py",
        "pickletools.py",
        "plistlib.py",
        "tarfile.py",
    ),
)
_WITHOUT_DOCSTRINGS = 2
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of the header of bytecode that is used without a look at its source."""


def write_archives(sources: str, archives: str) -> None:
    for module in _FIRST_NEEDED:
        import_module(module)
    contents = {
        "programs": _in_a_row(dict(_packages(Path(sources), "programs", "vga"))),
        "anyascii": _zipped(_packages(Path(sources), "anyascii")),
        "stdlib": _zipped(_standard_library()),
    }
    # What is gzipped as a whole is much smaller. It isn't named .gz, which some servers unpack.
    for name, data in contents.items():
        Path(archives, f"{name}.bin").write_bytes(gzip.compress(data, mtime=0))


def _packages(sources: Path, *names: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(path for name in names for path in (sources / name).rglob("*") if path.is_file()):
        yield _compiled(path.relative_to(sources).as_posix(), path.read_bytes())


def _standard_library() -> Iterator[tuple[str, bytes]]:
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with ZipFile(path) as library:
        for name in sorted(library.namelist()):
            if f"{path}/{name}" in loaded:
                yield _compiled(name, library.read(name))
            elif not name.startswith(_NEVER_NEEDED):
                yield name, library.read(name)


def _compiled(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    return name + "c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(
        compile(data, name, "exec", optimize=_WITHOUT_DOCSTRINGS)
    )


def _in_a_row(files: dict[str, bytes]) -> bytes:
    """A line of the names and sizes comes first. JavaScript unpacks this sooner than Python would a zip."""
    return (
        json.dumps([[name, len(data)] for name, data in files.items()]).encode()
        + b"\n"
        + b"".join(files.values())
    )


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    stored = io.BytesIO()
    with ZipFile(stored, "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data)
    return stored.getvalue()
