"""Unites another journal with ours. Doing so again, or the other way round, counts nothing twice."""

import json
from collections import defaultdict
from sqlite3 import Connection
from typing import Any, NamedTuple

from programs.files.journal.balances import unite_balances
from programs.files.journal.reviews import unite_reviews
from programs.files.journal.rows import COLUMNS, Row, outranks
from programs.games.menus import GAMES
from programs.records.scores import Entry, Tables, ranked

_MARKS = "in_balance, balance, refund, reset, entries"


class _MergeState(NamedTuple):
    in_balance: int
    balance: str | None
    refund: int | None
    reset: int | None
    entries: str


class _Help(NamedTuple):
    game: str
    deal_key: int
    kind: str
    given: float


class Contents(NamedTuple):
    """All that a journal holds, but for its notes on the old files beside it."""

    games: dict[str, tuple[Row, _MergeState]]
    help: list[_Help]
    balances: list[tuple[Any, ...]]
    """Each balance is a row that starts with its id and its game, and ends with its reset."""
    verdicts: list[tuple[Any, ...]]
    puzzles: list[tuple[Any, ...]]


class Added(NamedTuple):
    games: int
    """How many ended games are new, or have a better ending."""
    help: int
    old_totals: bool
    reset: int = 0
    """How many of their games a reset, theirs or ours, keeps out of the statistics."""


def contents_of(database: Connection) -> Contents:
    cut = len(Row._fields)
    rows = database.execute(f"SELECT {COLUMNS}, {_MARKS} FROM games ORDER BY rowid")
    games = {row[0]: (Row._make(row[:cut]), _MergeState._make(row[cut:])) for row in rows}
    helps = list(map(_Help._make, database.execute("SELECT * FROM help")))
    tables = (
        database.execute(f"SELECT * FROM {name}").fetchall() for name in ("balances", "verdicts", "puzzles")
    )
    return Contents(games, helps, *tables)


def unite(database: Connection, theirs: Contents) -> Added:
    theirs = _with_earlier_resets(theirs)
    new_help = _unite_help(database, theirs.help)
    ours, changed, rivals, new_endings = contents_of(database), [], set(), 0
    helps = {(given.game, given.deal_key): given for given in ours.help}
    for game_id, (row, marks) in theirs.games.items():
        our = ours.games.get(game_id)
        given = helps.get((row.game, row.deal_key or 0))
        if given and not (row.helped or marks.in_balance) and (row.ended or 0) >= given.given:
            row = row._replace(helped=given.kind)
        if our and our[1].balance and marks.balance and our[1].balance != marks.balance:
            rivals.add((our[1].balance, marks.balance))
        row, marks = _united(our, (row, marks)) if our and our != (row, marks) else (row, marks)
        if (row, marks) != our:
            changed.append((*row, *marks))
            new_endings += bool(row.ending and row.deal) and (not our or our[0].token != row.token)
    values = ", ".join("?" * (len(Row._fields) + len(_MergeState._fields)))
    database.executemany(f"INSERT OR REPLACE INTO games ({COLUMNS}, {_MARKS}) VALUES ({values})", changed)
    unite_balances(database, theirs.balances, rivals)
    unite_reviews(database, theirs.verdicts, theirs.puzzles)
    new_balances = {balance[0] for balance in theirs.balances} - {balance[0] for balance in ours.balances}
    reset = sum(ours.games.get(key, their)[1].reset is not None for key, their in theirs.games.items())
    return Added(new_endings, new_help, bool(new_balances), reset)


def _with_earlier_resets(theirs: Contents) -> Contents:
    """Number the other journal's resets below all of ours, so that Undo reset undoes ours first."""
    resets = [marks.reset for _, marks in theirs.games.values()] + [row[-1] for row in theirs.balances]
    if (last := max((reset for reset in resets if reset is not None), default=None)) is None:
        return theirs

    def earlier(reset: int | None) -> int | None:
        return None if reset is None else reset - last

    games = {
        key: (row, marks._replace(reset=earlier(marks.reset))) for key, (row, marks) in theirs.games.items()
    }
    return theirs._replace(games=games, balances=[(*row[:-1], earlier(row[-1])) for row in theirs.balances])


def _unite_help(database: Connection, theirs: list[_Help]) -> int:
    """Return how many deals are new to help."""
    (before,) = database.execute("SELECT count(*) FROM help").fetchone()
    database.executemany(
        "INSERT INTO help VALUES (?, ?, ?, ?) ON CONFLICT (game, deal_key) DO UPDATE"
        " SET kind = excluded.kind, given = excluded.given WHERE excluded.given < given",
        theirs,
    )
    database.execute(_SPREAD_HELP)
    return int(database.execute("SELECT count(*) FROM help").fetchone()[0] - before)


# Help reaches each game of its deal that ended later, on whichever device.
_SPREAD_HELP = """
UPDATE games SET helped = (SELECT kind FROM help WHERE game = games.game AND deal_key = games.deal_key)
WHERE helped IS NULL AND NOT in_balance
    AND ended >= (SELECT given FROM help WHERE game = games.game AND deal_key = games.deal_key)
"""


def _united(ours: tuple[Row, _MergeState], theirs: tuple[Row, _MergeState]) -> tuple[Row, _MergeState]:
    (row, marks), (other, other_marks) = (theirs, ours) if _beats(theirs[0], ours[0]) else (ours, theirs)
    is_same_ending = row.token == other.token or (marks.in_balance and other_marks.in_balance)
    refund = other.dollars if other_marks.in_balance and not is_same_ending else other_marks.refund
    return row, _MergeState(
        marks.in_balance or (other_marks.in_balance if is_same_ending else 0),
        marks.balance or other_marks.balance,
        refund if marks.refund is None else marks.refund,
        ours[1].reset,  # A backup neither resets a game that we have, nor undoes its reset.
        json.dumps(sorted({*entries_in(marks.entries), *entries_in(other_marks.entries)})),
    )


def _beats(row: Row, rival: Row) -> bool:
    """Ties are broken alike on both sides, so that both come to the same ending."""
    if not (row.ending and rival.ending):
        return bool(row.ending)
    if row.token != rival.token and (outranks(row, rival) or outranks(rival, row)):
        return outranks(row, rival)
    return (bool(row.deal), row.token or "") > (bool(rival.deal), rival.token or "")


def entries_in(text: str) -> list[Entry]:
    return [] if text == "[]" else [Entry(*entry) for entry in json.loads(text)]


def is_entry_of(row: Row, entry: Entry) -> bool:
    """Return whether the entry was made by this ending, and not by another ending of the same game."""
    return (entry.score, entry.moves, entry.errors, entry.seconds) == (
        row.score,
        row.moves,
        row.errors,
        row.seconds,
    )


def void_entries(database: Connection) -> Tables:
    """A game has one entry, its best. Return the others, and those that turn out to have had help."""
    void = defaultdict[str, list[Entry]](list)
    for *columns, text in database.execute(f"SELECT {COLUMNS}, entries FROM games WHERE entries != '[]'"):
        row, entries = Row(*columns), sorted(entries_in(text))
        if row.game in GAMES and (row.helped or entries[1:]):
            best = ranked(row.game, (e for e in entries if not (row.helped and is_entry_of(row, e))))[:1]
            void[row.game] += [entry for entry in entries if entry not in best]
    return {game: tuple(entries) for game, entries in void.items() if entries}
