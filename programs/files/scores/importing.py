"""Reads a .BST that is to be imported."""

from programs.files.scores.bst import codec
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.classic.readings import Readings, check_dates, readings_to_import
from programs.files.store.disk import FileError


def read_import(name: str, data: bytes, program: str, layout: BstLayout | None = None) -> Readings:
    """Raises FileError, whose message ends with the next step."""
    if name.lower().endswith((".csv", ".json")):
        raise FileError(
            f"{name} is an export for other programs, and can't be imported; use a .BST or a backup"
        )
    try:
        if layout is None:
            return readings_to_import(data, name, program)
        check_dates(codec.decode(layout, data, name), name)
    except codec.Misfit as error:
        next_step = f"; {error.next_step}" if error.next_step else ""
        raise FileError(f"{error}. Nothing was changed{next_step}") from error
    return Readings(name, data, (layout,))
