"""Tells which of our files a single file is, whatever it has been renamed to."""

from programs.files.backup.archive import Files, is_ours
from programs.files.options import settings
from programs.files.saves.names import save_names
from programs.files.scores.classic import catalogue
from programs.files.store.disk import FileError
from programs.files.store.folder import original_of
from programs.games.menus import MENUS

_BY_CONTENT = {
    b"SQLite format 3": "JNL",
    b'"best_streak"': "STA",
    b'"game_id"': "REV",
    b'"winnable_only"': "OPT",
    b'"deck"': "SAV",
}


def program_of_file(name: str, data: bytes, otherwise: str) -> str:
    known = catalogue.identify(data)
    if settings.is_ours(data):
        return next((program for program in MENUS if data[8:].startswith(program.encode())), otherwise)
    if known and known.record:
        return known.program
    named = [program for program in MENUS if program in name.upper()]
    played = [program for program, games in MENUS.items() if any(g.name.encode() in data for g in games)]
    return next(iter(played + named), otherwise)


def as_data_folder(name: str, data: bytes, program: str) -> Files | None:
    """Return a data folder that holds only this file, or None if the file can only be a score table.

    Raises FileError.
    """
    original, _ = original_of(name) or (name.upper(), 0)
    starts_so = data.lstrip().startswith((b'{"format"', b"SQLite"))
    ending = next((end for mark, end in _BY_CONTENT.items() if starts_so and mark in data), None)
    ending = "DAT" if settings.is_ours(data) else ending or original.rpartition(".")[2]
    if ending == "LAY":
        raise FileError(f"{name} is a layout, and holds no scores; give it to --layout, with its .BST")
    if ending in ("SAV", "END"):
        if not (save_names([original]) and is_ours(original)):
            raise FileError(f"{name} is a saved game, but needs its own name back, such as GOLF-1A2B3C4D.SAV")
        return {original: data}
    if ending in _BY_CONTENT.values() or settings.is_ours(data):
        return {f"{program_of_file(name, data, program)}.{ending}": data}
    return None
