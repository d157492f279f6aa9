"""What a folder on the disk has to offer for an import."""

import os
from pathlib import Path
from typing import NamedTuple

from programs.files.store.disk import in_any_case, reporting, unquoted

_OFFERED = (".BST", ".ZIP")
_ONLY_IN_A_DATA_FOLDER = (".JNL", ".STA", ".SAV", ".OPT")


class Listing(NamedTuple):
    folders: tuple[str, ...]
    files: tuple[str, ...]
    is_data_folder: bool


def look_into(folder: str, name: str) -> tuple[str, Listing | None]:
    """Return the whole path that a typed name has in `folder`, and its listing if it is a folder."""
    with reporting("read", "the current folder"):
        path = in_any_case(Path(folder, Path(os.path.expanduser(unquoted(name))))).absolute()  # noqa: PTH111
    if not os.path.isdir(path):  # noqa: PTH112 (Path's raises for a name that is too long)
        return str(path) + os.sep * name.endswith(("/", os.sep)), None
    path = path.resolve()
    with reporting("read", str(path)), os.scandir(path) as found:
        entries = sorted(
            (entry for entry in found if entry.name[0] != "."), key=lambda entry: entry.name.upper()
        )
        up = [".."] if path != path.parent else []
        folders = up + [entry.name for entry in entries if entry.is_dir()]
        names = [entry.name for entry in entries if not entry.is_dir()]
    files = tuple(name for name in names if name.upper().endswith(_OFFERED))
    return str(path), Listing(
        tuple(folders), files, any(n.upper().endswith(_ONLY_IN_A_DATA_FOLDER) for n in names)
    )
