"""The files of a data folder, out of a folder or a zip, and into a zip."""

import io
import json
import re
import sqlite3
import time
import zipfile
import zlib
from contextlib import suppress

from programs import __version__
from programs.files.saves.names import save_names
from programs.files.store.disk import LARGEST_BACKUP, FileError, check_size
from programs.files.store.document import parse_document
from programs.files.store.folder import Folder, original_of
from programs.games.menus import GAMES, MENUS

Files = dict[str, bytes]
"""Files by their names, in upper case."""
ENDINGS = ("BST", "LAY", "DAT", "SET", "OPT", "JNL", "STA", "REV")
_FORMAT = 1
_MANIFEST = "BACKUP.INF"
_MOST_FILES = 100_000


def is_ours(name: str) -> bool:
    """Return whether a data folder's file has this name, or had it before it was kept as a copy."""
    original, _ = original_of(name) or (name.upper(), 0)
    stem, _, ending = original.rpartition(".")
    is_game = any(found.game in GAMES for found in save_names([re.sub(r"\.BAD$", ".SAV", original)]))
    return is_game or (stem in MENUS and ending in ENDINGS) or (stem.lower() in GAMES and ending == "BST")


def read_whole(folder: Folder, name: str) -> bytes | None:
    """Read a file of any kind. A journal is read through SQLite, so that no half of a write is in it."""
    if name.upper().endswith(".JNL") and folder.has(name):
        with suppress(sqlite3.Error), folder.database(name) as database:
            database.execute("BEGIN")
            database.execute("SELECT * FROM sqlite_master").fetchall()
            data = database.serialize()
            database.execute("COMMIT")
            return data
    return folder.read(name, LARGEST_BACKUP)


def files_in(folder: Folder) -> Files:
    """Read all of the folder's files.

    Another program may rename a game meanwhile, and then the folder is listed again.
    """
    files: Files = {}
    while missing := [
        file.name for file in folder.listing() if is_ours(file.name) and file.name.upper() not in files
    ]:
        files |= {name.upper(): data for name in missing if (data := read_whole(folder, name)) is not None}
        check_size("The data folder", sum(map(len, files.values())), LARGEST_BACKUP)
    return files


def packed(files: Files) -> bytes:
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w", zipfile.ZIP_DEFLATED) as archive:
        note = {
            "format": _FORMAT,
            "release": __version__,
            "made": time.strftime("%Y-%m-%d %H:%M"),
            "files": len(files),
        }
        archive.writestr(_MANIFEST, json.dumps(note) + "\n")
        for name in sorted(files):
            archive.writestr(name, files[name])
    return stored.getvalue()


def is_zip(name: str, data: bytes) -> bool:
    return name.upper().endswith(".ZIP") or data.startswith(b"PK\x03\x04")


def unpacked(name: str, data: bytes) -> Files:
    """Take a backup, or a data folder that someone has zipped. Nothing is ever unpacked onto a disk."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = _our_members(name, archive.infolist())
            files = {base: archive.read(member) for base, member in members.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError) as error:
        raise FileError(f"{name} is cut short or damaged; look for a whole copy") from error
    except (RuntimeError, NotImplementedError) as error:
        raise FileError(f"{name} has a password, or is packed in an unknown way") from error
    if _MANIFEST in files:
        count = parse_document(files.pop(_MANIFEST), name, _FORMAT, lambda document: document["files"])
        if count != len(files):
            raise FileError(f"{name} is damaged: it has {len(files)} of its {count} files")
    elif not files:
        raise FileError(f"{name} is no backup, and holds no file of PATIENCE or ABROAD")
    return files


def _our_members(name: str, members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    if len(members) > _MOST_FILES:
        raise FileError(f"{name} has {len(members)} files, and the limit is {_MOST_FILES}")
    check_size(f"{name}, unpacked,", sum(member.file_size for member in members), LARGEST_BACKUP)
    ours, folders = {}, set()
    for member in members:
        *folder, base = parts = re.split(r"[/\\]", member.filename)
        if ".." in parts or ":" in member.filename or (folder and not folder[0]):
            raise FileError(f"{name} names a path outside its folder: {member.filename[:40]}")
        if base.upper() == _MANIFEST or is_ours(base):
            ours[base.upper()] = member
            folders.add(tuple(folder))
    if len(folders) > 1:
        raise FileError(f"{name} holds more than one data folder; unpack it, and import each")
    return ours
