"""Reads a .BST that is to be imported."""

from pathlib import Path

from programs.files.scores.bst import codec
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.classic.readings import Readings, check_dates, is_classic, readings_to_import
from programs.files.store.disk import FileError, read_file


def read_import(path: Path, program: str, layout: BstLayout | None = None) -> Readings:
    """Raises FileError, whose message ends with the next step."""
    data = read_file(path)
    if path.suffix.lower() in (".csv", ".json"):
        raise FileError(f"{path.name} is no .BST, and only those can be imported; export one instead")
    try:
        if layout is None:
            return readings_to_import(data, path.name, program)
        check_dates(codec.decode(layout, data, path.name), path.name)
    except codec.Misfit as error:
        next_step = f"; {error.next_step}" if error.next_step else ""
        tried = " No other layout fits it either." if layout is None and is_classic(data, program) else ""
        raise FileError(f"{error}.{tried} Nothing was changed{next_step}") from error
    return Readings(path.name, data, (layout,))
