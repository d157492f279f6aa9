"""Best Scores Tables as a .BST, a .csv or a .json file."""

import csv
import io
import json

from programs.cards.game import RankedFirst
from programs.files.scores.bst import codec
from programs.files.scores.bst.dates import iso_date
from programs.files.scores.bst.layout import BstLayout
from programs.games.menus import GAMES
from programs.records.scores import Tables

_COLUMNS = ("game", "place", "name", "date", "cheats", "piles", "score", "moves", "errors", "seconds")
_FORMULA_STARTS = ("=", "+", "-", "@")


def exported(tables: Tables, layout: BstLayout, name: str) -> tuple[bytes, int]:
    """Return the tables in the form that the name's ending asks for, and how many entries that holds."""
    if name.lower().endswith(".csv"):
        data = _as_csv(tables)
    elif name.lower().endswith(".json"):
        document = {"format": 1, "program": layout.program, "entries": _rows(tables)}
        data = (json.dumps(document, indent=2) + "\n").encode()
    else:
        tables = {game: table for game, table in tables.items() if game in layout.games}
        data = codec.encode(layout, tables)
    return data, sum(map(len, tables.values()))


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
        # A spreadsheet reads 01/02/93 by its own country's order.
        name, row["date"] = str(row["name"]), row["date"] and iso_date(str(row["date"]))
        writer.writerow(row | {"name": "'" + name if name.lstrip().startswith(_FORMULA_STARTS) else name})
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accented letters.
