"""Unites another journal with ours. Doing so again, or the other way round, counts nothing twice."""

import json
from collections import defaultdict
from sqlite3 import Connection
from typing import NamedTuple

from programs.files.journal.rows import COLUMNS, Row, outranks
from programs.games.menus import GAMES
from programs.records.scores import Entry, Tables

_MARKS = "in_balance, balance, refund, reset, entries"


class _Marks(NamedTuple):
    in_balance: int
    balance: str | None
    refund: int | None
    reset: int | None
    entries: str


class Contents(NamedTuple):
    """All that a journal holds, but for its notes on the old files beside it."""

    games: dict[str, tuple[Row, _Marks]]
    help: list[tuple[object, ...]]
    balances: list[tuple[object, ...]]


class Added(NamedTuple):
    games: int
    """How many ended games are new, or have a better ending."""
    help: int
    old_totals: bool


def contents_of(database: Connection) -> Contents:
    cut = len(Row._fields)
    rows = database.execute(f"SELECT {COLUMNS}, {_MARKS} FROM games ORDER BY rowid")
    games = {row[0]: (Row._make(row[:cut]), _Marks._make(row[cut:])) for row in rows}
    return Contents(
        games, *(database.execute(f"SELECT * FROM {table}").fetchall() for table in ("help", "balances"))
    )


def unite(database: Connection, theirs: Contents) -> Added:
    ours, changed, rivals = contents_of(database), [], set()
    new_endings = 0
    for game_id, their in theirs.games.items():
        our = ours.games.get(game_id)
        row, marks = _united(our, their) if our and our != their else their
        if (row, marks) != our:
            changed.append((*row, *marks))
            new_endings += bool(row.ending and row.deal) and (not our or our[0].token != row.token)
        if our and our[1].balance and their[1].balance:
            rivals.add((our[1].balance, their[1].balance))
    values = ", ".join("?" * (len(Row._fields) + len(_Marks._fields)))
    database.executemany(f"INSERT OR REPLACE INTO games ({COLUMNS}, {_MARKS}) VALUES ({values})", changed)
    database.executemany(
        "INSERT INTO help VALUES (?, ?, ?, ?) ON CONFLICT (game, deal_key) DO UPDATE"
        " SET kind = excluded.kind, given = excluded.given WHERE excluded.given < given",
        theirs.help,
    )
    database.execute(_SPREAD_HELP)
    database.executemany(
        "INSERT INTO balances VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id, game) DO UPDATE"
        " SET superseded = 1 WHERE excluded.superseded AND NOT superseded",
        theirs.balances,
    )
    database.executemany(_SUPERSEDE_THE_SMALLER, (pair for pair in rivals if pair[0] != pair[1]))
    new_help, new_balances = (
        {row[:2] for row in new} - {row[:2] for row in old}
        for old, new in zip(ours[1:], theirs[1:], strict=True)
    )
    return Added(new_endings, len(new_help), bool(new_balances))


# Help reaches each game of its deal that ended later, on whichever device.
_SPREAD_HELP = """
UPDATE games SET helped = (SELECT kind FROM help WHERE game = games.game AND deal_key = games.deal_key)
WHERE helped IS NULL AND NOT in_balance
    AND ended >= (SELECT given FROM help WHERE game = games.game AND deal_key = games.deal_key)
"""
# Two balances that name the same game are two states of one .STA, and the later includes the earlier.
_SUPERSEDE_THE_SMALLER = """
UPDATE balances SET superseded = 1 WHERE id = (
    SELECT id FROM balances WHERE id IN (?, ?) GROUP BY id ORDER BY sum(played), id LIMIT 1
)
"""


def _united(ours: tuple[Row, _Marks], theirs: tuple[Row, _Marks]) -> tuple[Row, _Marks]:
    (row, marks), (other, other_marks) = (theirs, ours) if _beats(theirs, ours) else (ours, theirs)
    is_same_ending = row.token == other.token or (marks.in_balance and other_marks.in_balance)
    refund = other.dollars if other_marks.in_balance and not is_same_ending else other_marks.refund
    entries = json.loads(marks.entries)
    entries[:0] = [entry for entry in json.loads(other_marks.entries) if entry not in entries]
    return row, _Marks(
        marks.in_balance or (other_marks.in_balance if is_same_ending else 0),
        marks.balance or other_marks.balance,
        refund if marks.refund is None else marks.refund,
        ours[1].reset,  # A reset here is not undone by a backup, nor made by one.
        json.dumps(entries),
    )


def _beats(one: tuple[Row, _Marks], other: tuple[Row, _Marks]) -> bool:
    """Ties are broken alike on both sides, so that both come to the same ending."""
    (row, marks), (rival, rival_marks) = one, other
    if not (row.ending and rival.ending):
        return bool(row.ending)
    if row.token != rival.token and (outranks(row, rival) or outranks(rival, row)):
        return outranks(row, rival)
    return (bool(row.deal), row.token or "", _last(marks)) > (
        bool(rival.deal),
        rival.token or "",
        _last(rival_marks),
    )


def _last(marks: _Marks) -> str:
    return str(json.loads(marks.entries)[-1:] or "")


def void_entries(database: Connection) -> Tables:
    """Return the entries that a better ending has replaced, or whose games turn out to have had help."""
    void = defaultdict[str, list[Entry]](list)
    for game, helped, text in database.execute(
        "SELECT game, helped, entries FROM games WHERE entries != '[]'"
    ):
        entries = [Entry(*entry) for entry in json.loads(text)]
        void[game] += entries if helped else entries[:-1]
    return {game: tuple(entries) for game, entries in void.items() if game in GAMES}
