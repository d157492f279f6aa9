"""The files of a data folder, out of a folder or a zip, and into a zip."""

import io
import json
import re
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from programs import __version__
from programs.files.saves.names import save_names
from programs.files.store.disk import LARGEST_BACKUP, LARGEST_FILE, FileError, check_size
from programs.files.store.document import parse_document
from programs.files.store.folder import DiskFolder, Folder, MemoryFolder, original_of
from programs.games.menus import GAMES, MENUS

Files = dict[str, bytes]
"""Files by their names, in upper case."""
ENDINGS = ("BST", "LAY", "DAT", "SET", "OPT", "JNL", "STA", "REV")
_FORMAT = 1
_MANIFEST = "BACKUP.INF"
_MOST_FILES = 100_000
_DEEPEST, _MOST_BESIDE = 2, 5
"""A data folder is looked for so many folders down, where a folder holds only so many things."""
_EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)
_CONFLICT_COPY = re.compile(rf"({'|'.join(MENUS)})(?:[ (_-]|\.SYNC-CONFLICT).*\.(JNL|BST)")
_CHUNKS: dict[int, int] = {zipfile.ZIP_STORED: 2**20, zipfile.ZIP_DEFLATED: 2**20, zipfile.ZIP_LZMA: 2**12}
"""How much is unpacked at a time. This keeps a member that lies about its size from filling the memory."""


class Gathered(NamedTuple):
    files: Files
    unreadable: list[FileError]
    others: list[str]
    """The names of the kept copies, and of the files that are not the programs' own."""


def is_ours(name: str) -> bool:
    """Return whether a data folder's file has this name, or had it before it was kept as a copy."""
    original, _ = original_of(name) or (name.upper(), 0)
    stem, _, ending = original.rpartition(".")
    is_game = any(found.game in GAMES for found in save_names([re.sub(r"\.BAD$", ".SAV", original)]))
    return is_game or (stem in MENUS and ending in ENDINGS) or (stem.lower() in GAMES and ending == "BST")


def in_conflict_with(name: str) -> str | None:
    """If a sync service may have made this name for a second state of a file, return that file's name."""
    found = _CONFLICT_COPY.fullmatch(name.upper())
    return f"{found[1]}.{found[2]}" if found and not original_of(name) else None


def read_whole(folder: Folder, name: str, limit: int = LARGEST_BACKUP) -> bytes | None:
    """Read a file of any kind. A journal is read through SQLite, so that no half of a write is in it."""
    check_size(name, size := folder.size(name) or 0, limit)
    if name.upper().endswith(".JNL") and size and not isinstance(folder, MemoryFolder):
        with (
            suppress(sqlite3.Error, ValueError),
            folder.database(name) as database,
            TemporaryDirectory() as scratch,
        ):
            database.execute("BEGIN")
            database.execute("SELECT * FROM sqlite_master").fetchall()
            with closing(sqlite3.connect(path := Path(scratch, "copy"))) as copy:
                copy.execute("PRAGMA synchronous = OFF")
                database.backup(copy)
            return path.read_bytes()
    return folder.read(name, limit)


def gather(folder: Folder) -> Gathered:
    """Read the files that hold the record, following links.

    Another program may rename a game meanwhile, so the folder is listed until it shows no new name.
    """
    gathered, tried, total = Gathered({}, [], []), set[str](), 0
    while names := sorted(set(folder.names()) - tried):
        tried.update(names)
        gathered.others.extend(
            name for name in names if not _is_part_of_record(name) and _is_worth_naming(name)
        )
        for name in filter(_is_part_of_record, names):
            try:
                check_size(name, size := folder.size(name) or 0, _limit_for(name))
            except FileError as error:
                gathered.unreadable.append(error)
                continue
            check_size("The data folder", total := total + size, LARGEST_BACKUP)
            try:
                if (data := read_whole(folder, name)) is not None:
                    gathered.files[name.upper()] = data
                elif folder.has(name):
                    raise FileError(f"{name} is a link to a file that is not there")
            except FileError as error:
                gathered.unreadable.append(error)
    return gathered


def data_folder_in(path: Path) -> DiskFolder:
    """Return the folder itself or, if that was only unzipped into, the one data folder that it holds."""
    level = [path]
    for _ in range(_DEEPEST + 1):
        found = [each for each in level if any(map(_is_part_of_record, DiskFolder(each).names()))]
        if len(found) > 1:
            raise FileError(f"{path.name or path} holds more than one data folder; import each")
        if found:
            return DiskFolder(found[0])
        inner = [
            each / name
            for each in level
            for name in DiskFolder(each).names()
            if not name.startswith((".", "__"))
        ]
        level = [each for each in inner if each.is_dir()] if len(inner) <= _MOST_BESIDE else []
    raise FileError(f"{path.name or path} is a folder with no file of PATIENCE or ABROAD in it")


def _is_part_of_record(name: str) -> bool:
    return (is_ours(name) and not original_of(name)) or bool(in_conflict_with(name))


def _is_worth_naming(name: str) -> bool:
    return not (name.startswith(".") or ".JNL-" in name.upper() or name.upper() == _MANIFEST)


def _limit_for(name: str) -> int:
    return LARGEST_BACKUP if name.upper().endswith(".JNL") else LARGEST_FILE


def packed(files: Files) -> bytes:
    stored, made = io.BytesIO(), max(time.localtime()[:6], _EARLIEST_ZIP_DATE)
    note = {
        "format": _FORMAT,
        "release": __version__,
        "made": time.strftime("%Y-%m-%d %H:%M"),
        "files": len(files),
    }
    with zipfile.ZipFile(stored, "w") as archive:
        for name, data in {
            _MANIFEST: f"{json.dumps(note)}\n".encode(),
            **dict(sorted(files.items())),
        }.items():
            member = zipfile.ZipInfo(name, min(made, (2107, 1, 1, 0, 0, 0)))
            member.external_attr = 0o600 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return stored.getvalue()


def is_zip(name: str, data: bytes) -> bool:
    return name.upper().endswith(".ZIP") or data.startswith(b"PK\x03\x04")


def unpacked(name: str, data: bytes) -> Files:
    """Take a backup, or a data folder that someone has zipped. Nothing is ever unpacked onto a disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = _our_members(name, archive.infolist())
            files = {base: _unpack(archive, member) for base, member in members.items()}
    except (FileError, MemoryError):
        raise
    except (RuntimeError, NotImplementedError) as error:
        raise FileError(f"{name} has a password, or is packed in an unknown way") from error
    except Exception as error:  # Each way of packing has errors of its own.
        raise FileError(f"{name} is cut short or damaged; look for a whole copy") from error
    if (
        _MANIFEST in files
    ):  # Its count of files is not checked, since the player may have played on and zipped again.
        parse_document(files.pop(_MANIFEST), name, _FORMAT, lambda document: document["files"])
    elif not files:
        raise FileError(f"{name} is no backup, and holds no file of PATIENCE or ABROAD")
    return files


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in _CHUNKS:
        raise NotImplementedError
    with archive.open(member) as packed_file:
        shutil.copyfileobj(packed_file, data := io.BytesIO(), _CHUNKS[member.compress_type])
    return data.getvalue()


def _our_members(name: str, members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    if len(members) > _MOST_FILES:
        raise FileError(f"{name} has {len(members)} files, and the limit is {_MOST_FILES}")
    ours, folders = {}, set()
    for member in members:
        *folder, base = parts = re.split(r"[/\\]", member.filename)
        if ".." in parts or re.match("[A-Za-z]:", member.filename) or (folder and not folder[0]):
            raise FileError(f"{name} names a path outside its folder: {member.filename[:40]}")
        if base.upper() == _MANIFEST or _is_part_of_record(base):
            check_size(base, member.file_size, _limit_for(base))
            ours[base.upper()] = member
            folders.add(tuple(folder))
    check_size(f"{name}, unpacked,", sum(member.file_size for member in ours.values()), LARGEST_BACKUP)
    if len(folders) > 1:
        raise FileError(f"{name} holds more than one data folder; unpack it, and import each")
    return ours
