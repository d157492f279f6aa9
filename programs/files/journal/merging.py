"""Unites another journal with ours. Doing so again, or in another order, gives the same result."""

import json
from collections import defaultdict
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from programs.files.journal.release_1.balances import unite_balances
from programs.files.journal.resets import RESET_IDS, unite_resets
from programs.files.journal.reviews import unite_reviews
from programs.files.journal.rows import COLUMNS, HowEnded, Row, entries_in
from programs.games.menus import GAMES
from programs.records.scores import Entry, Tables, ranked

_ROWS_AT_ONCE = 500
_PUT_GAME = f"INSERT OR REPLACE INTO games ({COLUMNS}, entries) VALUES ({'?, ' * len(Row._fields)}?)"
_PUT_HELP = """
INSERT INTO help VALUES (?, ?, ?, ?) ON CONFLICT (game, deal_key) DO UPDATE
SET kind = excluded.kind, given = excluded.given WHERE (excluded.given, excluded.kind) < (given, kind)
"""
_FIRST_GAMES = "SELECT id, min(place) FROM games WHERE place IS NOT NULL GROUP BY game, deal_key"
_COUNT_RESET = f"SELECT count(*) FROM games WHERE id IN ({RESET_IDS})"


class Ending(NamedTuple):
    row: Row
    entries: str


class Added(NamedTuple):
    games: int = 0
    """How many ended games are new."""
    better_endings: int = 0
    help: int = 0
    old_totals: bool = False
    reset: int = 0
    """How many more games a reset keeps out of the statistics. It is negative if a reset was undone."""
    replayed: int = 0
    """How many of our games are now replays, since the other journal has an earlier game of their deal."""


def unite(database: Connection, theirs: Connection) -> Added:
    helped, reset = _count(database, "SELECT count(*) FROM help"), _count(database, _COUNT_RESET)
    first_games = {game_id for game_id, _ in database.execute(_FIRST_GAMES)}
    new, bettered = _unite_games(database, theirs)
    first_games.difference_update(game_id for game_id, _ in database.execute(_FIRST_GAMES))
    database.executemany(_PUT_HELP, theirs.execute("SELECT * FROM help"))
    unite_resets(database, theirs)
    unite_reviews(database, theirs.execute("SELECT * FROM verdicts"), theirs.execute("SELECT * FROM puzzles"))
    return Added(
        new,
        bettered,
        _count(database, "SELECT count(*) FROM help") - helped,
        unite_balances(database, theirs),
        _count(database, _COUNT_RESET) - reset,
        len(first_games),
    )


def endings_of(database: Connection, ids: Iterable[str]) -> dict[str, Ending]:
    """Return the games with these ids. An unfinished one is among them, with no ending in its row."""
    query = f"SELECT {COLUMNS}, entries FROM games WHERE id = ?"
    found = (database.execute(query, (game_id,)).fetchone() for game_id in ids)
    return {each[0]: Ending(Row._make(each[:-1]), each[-1]) for each in found if each}


def void_entries(database: Connection) -> Tables:
    """A game has one entry, its best. Return the others."""
    void = defaultdict[str, list[Entry]](list)
    for game, text in database.execute("SELECT game, entries FROM games WHERE entries != '[]'"):
        if game in GAMES and (entries := sorted(entries_in(text)))[1:]:
            void[game] += [entry for entry in entries if entry != ranked(game, entries)[0]]
    return {game: tuple(entries) for game, entries in void.items()}


def _count(database: Connection, query: str) -> int:
    return int(database.execute(query).fetchone()[0])


def _unite_games(database: Connection, theirs: Connection) -> tuple[int, int]:
    """Return how many endings are new, and how many are better. A journal may be too large to hold whole."""
    rows, new, bettered = theirs.execute(f"SELECT {COLUMNS}, entries FROM games ORDER BY rowid"), 0, 0
    while batch := rows.fetchmany(_ROWS_AT_ONCE):
        query = f"SELECT {COLUMNS}, entries FROM games WHERE id IN ({', '.join('?' * len(batch))})"
        ours, changed = {each[0]: each for each in database.execute(query, [each[0] for each in batch])}, []
        for their in batch:
            if (our := ours.get(their[0])) == their:
                continue
            known, ending = (
                our and Ending(Row._make(our[:-1]), our[-1]),
                Ending(Row._make(their[:-1]), their[-1]),
            )
            row, entries = _united(known, ending) if known else ending
            changed.append((*row, entries))
            if known and known.row.ending:
                bettered += row.token != known.row.token
            else:
                new += bool(row.ending and row.deal)
        database.executemany(_PUT_GAME, changed)
    return new, bettered


def _united(one: Ending, other: Ending) -> Ending:
    rows = one.row, other.row
    if one.row.token == other.row.token and bool(one.row.deal) != bool(other.row.deal):
        best = one.row if one.row.deal else other.row  # An old .STA has only the name of this same ending.
    else:
        best = min(rows, key=_standing)
    place = min((row.place for row in rows if row.place), default=None) if best.place else best.place
    entries = sorted({*entries_in(one.entries), *entries_in(other.entries)})
    return Ending(best._replace(place=place), json.dumps(entries))


def _standing(row: Row) -> tuple[object, ...]:
    """The best ending has the least. No two differ without one being less, so both sides choose alike."""
    is_lost = row.ending != HowEnded.WON
    return (
        not row.ending,
        is_lost,
        not row.deal,
        row.rank,
        row.token or "",
        not row.place,
        repr(row._replace(place=0)),
    )
