"""A game as a row of the journal, and which of two endings of one game is the better."""

import json
import time
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.cards.tally import Help
from programs.files.saves.card_text import pile_text
from programs.files.saves.format import Saved
from programs.records.scores import Entry, ranking_key

_PRIME = 2**61 - 1
"""A remainder by this prime fits one of SQLite's integers."""


class HowEnded(StrEnum):
    WON = "won"
    QUIT = "quit"
    GIVEN_UP = "given up"


class Row(NamedTuple):
    """The columns that a game itself supplies. schema.sql explains them."""

    id: str
    game: str
    rules: bool = True
    rows: int = 4
    deal: str | None = None
    deal_key: int | None = None
    chosen: str = "unknown"
    begun: float | None = None
    place: float | None = None
    ended: float | None = None
    zone: int = 0
    ending: str | None = None
    token: str | None = None
    helped: str | None = None
    cheats_or_piles: int = 0
    score: int = 0
    moves: int = 0
    errors: int = 0
    seconds: int = 0
    dollars: int = 0
    keys: str | None = None

    @property
    def rank(self) -> tuple[int, ...]:
        """Of two endings of one game, the one with the lower rank is the better."""
        entry = Entry("", "", self.cheats_or_piles, self.score, self.moves, self.errors, self.seconds)
        first, score, *effort = ranking_key(self.game)(entry)
        won = self.ending == HowEnded.WON
        return not won, won and bool(self.helped), first, score, self.ending == HowEnded.GIVEN_UP, *effort


COLUMNS = ", ".join(Row._fields)
_INSERT = f"INSERT INTO games ({COLUMNS}) VALUES ({', '.join('?' * len(Row._fields))})"
_OVERWRITE = ", ".join(f"{column} = excluded.{column}" for column in Row._fields[1:] if column != "place")
_KEEP_PLACE = "place = CASE WHEN place AND excluded.place THEN place ELSE excluded.place END"
_LEAST_GAP = 0.001


def deal_key(game: Game, deal: Deal) -> int:
    """The key goes by the cards, so that a deck typed in by hand is the same deal as its number."""
    return int.from_bytes(bytes((*deal.deck, game.options.rows))) % _PRIME


def dealt_row(game_id: str, game: Game, deal: Deal) -> Row:
    cards = str(deal.number or pile_text(deal.deck))
    return Row(game_id, game.name, *game.options, cards, deal_key(game, deal))


def row_of(game_id: str, saved: Saved, keys: str | None = None) -> Row:
    tally, pending = saved.tally, saved.pending
    row = dealt_row(game_id, tally.game, tally.deal)._replace(
        chosen=saved.chosen,
        begun=saved.begun,
        zone=time.localtime(saved.when).tm_gmtoff,
        helped=tally.helped.name.lower() if tally.helped else None,
        cheats_or_piles=tally.cheats_or_piles,
        score=tally.score,
        moves=tally.moves,
        errors=tally.errors,
        seconds=int(tally.seconds),
        dollars=tally.game.dollars(tally.score),
    )
    if not pending:
        return row
    ending = HowEnded.WON if tally.won else HowEnded.GIVEN_UP if pending.given_up else HowEnded.QUIT
    return row._replace(ended=saved.when, ending=ending, token=pending.token, keys=keys)


def outranks(row: Row, known: Row) -> bool:
    """Return whether an ending is to replace a known one. An old .STA says only whether that one was won."""
    if row.deal and known.deal:
        return row.rank < known.rank
    return known.ending != HowEnded.WON and (bool(row.deal) or row.ending == HowEnded.WON)


def find_row(database: Connection, game_id: str) -> Row | None:
    found = database.execute(f"SELECT {COLUMNS} FROM games WHERE id = ?", (game_id,)).fetchone()
    return Row(*found) if found else None


def put_row(database: Connection, row: Row) -> None:
    """A new game follows all the others, whatever the clock says. A known one keeps its place."""
    (last,) = database.execute("SELECT max(place) FROM games WHERE game = ?", (row.game,)).fetchone()
    row = row._replace(place=row.begun and max(row.begun, (last or 0) + _LEAST_GAP))
    database.execute(f"{_INSERT} ON CONFLICT (id) DO UPDATE SET {_OVERWRITE}, {_KEEP_PLACE}", row)


def put_help(database: Connection, game: str, key: int | None, kind: str, given: float) -> None:
    database.execute("INSERT OR IGNORE INTO help VALUES (?, ?, ?, ?)", (game, key, kind, given))


def find_help(database: Connection, game: str, key: int | None) -> Help | None:
    found = database.execute("SELECT kind FROM help WHERE game = ? AND deal_key = ?", (game, key)).fetchone()
    return Help[found[0].upper()] if found else None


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
