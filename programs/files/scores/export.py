"""Best Scores Tables as a .BST, a .csv or a .json file."""

import csv
import io
import json
import os
from pathlib import Path

from programs.cards.game import RankedFirst
from programs.files.scores.bst import codec
from programs.files.scores.bst.layout import BstLayout
from programs.files.store.disk import FileError, write_file
from programs.games.menus import GAMES
from programs.records.scores import Tables

_COLUMNS = ("game", "place", "name", "date", "cheats", "piles", "score", "moves", "errors", "seconds")
_FORMULA_STARTS = ("=", "+", "-", "@")


class FileExists(FileError):
    """The export would replace a file, and nobody has said that it may."""


def remark_on(path: Path) -> str:
    """Return a remark for a name whose ending does not say what was written."""
    known = path.suffix.lower() in (".bst", ".csv", ".json")
    return "" if known else "It is in .BST form; for a spreadsheet, end the name in .csv"


def export(tables: Tables, layout: BstLayout, path: Path, force: bool = False) -> int:
    """Write in the form that the name's ending asks for, and return how many entries that took."""
    target = os.path.realpath(path)  # The write will go there, even through nowhere/..
    if os.path.isdir(target):  # noqa: PTH112 (Path's raises for a name that is too long)
        raise FileError(f"{path.name or path} is a folder; name a file in it")
    if not os.path.isdir(Path(target).parent):  # noqa: PTH112
        raise FileError(f"There is no folder {path.parent}")
    if os.path.lexists(target) and not force:
        raise FileExists(f"{path.name} already exists")
    match path.suffix.lower():
        case ".csv":
            data = _as_csv(tables)
        case ".json":
            document = {"format": 1, "program": layout.program, "entries": _rows(tables)}
            data = (json.dumps(document, indent=2) + "\n").encode()
        case _:
            tables = {game: table for game, table in tables.items() if game in layout.games}
            data = codec.encode(layout, tables)
    write_file(Path(target), data)
    return sum(map(len, tables.values()))


def _rows(tables: Tables) -> list[dict[str, object]]:
    rows = []
    for game, table in tables.items():
        first = GAMES[game].ranked_first
        for place, entry in enumerate(table, 1):
            counts = (entry.cheats_or_piles if first is kind else None for kind in RankedFirst)
            values = (game, place, entry.name, entry.date or None, *counts, *entry[3:])
            rows.append(dict[str, object](zip(_COLUMNS, values, strict=True)))
    return rows


def _as_csv(tables: Tables) -> bytes:
    text = io.StringIO()
    # Quoting all text keeps a name with a semicolon in one cell where spreadsheets split on those too.
    writer = csv.DictWriter(text, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in _rows(tables):
        name = str(row["name"])
        writer.writerow(row | {"name": "'" + name if name.lstrip().startswith(_FORMULA_STARTS) else name})
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accented letters.
