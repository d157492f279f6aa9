"""Checks every row of a journal that is to be merged, so that its damage cannot spread into ours."""

import json
from collections.abc import Collection
from sqlite3 import Connection

from programs.cards.card import FULL_DECK
from programs.cards.deal import parse_deal_number
from programs.cards.game import ROW_CHOICES
from programs.cards.tally import Help
from programs.files.journal.rows import entries_in
from programs.files.saves.card_text import parse_pile
from programs.records.reviews import Habit

_LAST_TIME = 2**35
_TIMES = {"games": ("begun", "place", "ended"), "help": ("given",), "puzzles": ("tried",)}
_TABLES = (
    *("games", "help", "verdicts", "puzzles", "resets", "reset_members"),
    *("balances", "balance_games", "balance_links"),
)
_ENTRY_TYPES = [str, str, int, int, int, int, int]


def check_rows(database: Connection, games: Collection[str]) -> None:
    """Raises ValueError or TypeError, which a transaction reports as damage."""
    for table in _TABLES:
        columns = database.execute("SELECT name, lower(type) FROM pragma_table_info(?)", (table,))
        odd = " OR ".join(f"""typeof("{name}") NOT IN ('{kind}', 'null')""" for name, kind in columns)
        _require(not database.execute(f"SELECT 1 FROM {table} WHERE {odd} LIMIT 1").fetchone())
    for table in ("games", "help", "balances", "resets"):
        _require(_values(database, table, "game") <= set(games))
    _require(not database.execute("SELECT 1 FROM puzzles WHERE play < 0").fetchone())
    for text in map(str, _values(database, "verdicts", "habits")):
        _require(all(Habit(habit) and cost >= 0 for habit, cost in dict(json.loads(text)).items()))
    kinds = _values(database, "games", "helped") | _values(database, "help", "kind")
    _require(kinds <= {kind.name.lower() for kind in Help})
    _require(_values(database, "games", "rows") <= set(ROW_CHOICES))
    ranges = [(table, column, 0, _LAST_TIME) for table, columns in _TIMES.items() for column in columns]
    ranges += [("resets", "place", -_LAST_TIME, _LAST_TIME), ("games", "zone", -86_400, 86_400)]
    for table, column, *bounds in ranges:
        _require(
            not database.execute(
                f"SELECT 1 FROM {table} WHERE {column} NOT BETWEEN ? AND ?", bounds
            ).fetchone()
        )
    for deal in map(str, _values(database, "games", "deal")):
        _require(
            parse_deal_number(deal) > 0 if deal.isdecimal() else sorted(parse_pile(deal)) == list(FULL_DECK)
        )
    for text in map(str, _values(database, "games", "entries")):
        _require(all(list(map(type, entry)) == _ENTRY_TYPES for entry in entries_in(text)))


def _values(database: Connection, table: str, column: str) -> set[object]:
    return {value for (value,) in database.execute(f"SELECT DISTINCT {column} FROM {table}")} - {None}


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("a row makes no sense")
