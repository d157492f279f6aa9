"""Takes the .STA and the .REV of releases before 2.0 into the journal. Nothing else knows their formats.

The files are left as they are. Each is taken in by the same transaction that notes its checksum, so neither a
crash nor a second program can make it count twice.
"""

import time
import zlib
from sqlite3 import Connection
from typing import Any

from programs.cards.card import FULL_DECK
from programs.cards.deal import Deal, numbered_deal, parse_deal_number
from programs.cards.game import ROW_CHOICES, Options
from programs.files.journal.release_1.balances import link
from programs.files.journal.rows import HowEnded, Row, dealt_row, find_row, put_help, put_row
from programs.files.saves.card_text import parse_pile
from programs.files.saves.old_formats import DISCARD_TOKEN
from programs.files.store.document import as_count, parse_document, typed
from programs.games.menus import GAMES
from programs.records.statistics import Totals

OLD_ENDINGS = ("REV", "STA")
"""The .REV goes first, since it tells more of a game than the .STA does."""
_FORMAT = 1
_NAME_GAME = """
INSERT INTO balance_games VALUES (:balance, :id, :position, ifnull(
    :refund, (SELECT dollars FROM games WHERE id = :id AND begun = 0 AND ending != 'won')
)) ON CONFLICT (balance, id) DO UPDATE SET position = excluded.position
"""


def checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}-{len(data)}"


def take_in(database: Connection, name: str, data: bytes) -> None:
    """Raises FileError before it changes anything, if the file can't be read."""
    if name.endswith(".REV"):
        for row in parse_document(data, name, _FORMAT, _parse_past_games):
            _add_ended(database, row)
    else:
        totals, counted = parse_document(data, name, _FORMAT, _parse_statistics)
        _add_balance(database, name, checksum(data), totals)
        for position, row in enumerate(counted):
            _add_ended(database, row)
            database.execute("UPDATE games SET token = ? WHERE id = ? AND begun = 0", (row.token, row.id))
            refund = row.dollars if row.ending == HowEnded.GIVEN_UP else None
            database.execute(
                _NAME_GAME, {"balance": checksum(data), "id": row.id, "position": position, "refund": refund}
            )
    database.execute("INSERT OR REPLACE INTO old_files VALUES (?, ?)", (name, checksum(data)))


def _add_ended(database: Connection, row: Row) -> None:
    known = find_row(database, row.id)
    if not (known and known.ending) or (row.deal and not known.deal):
        put_row(database, row._replace(token=row.token or (known and known.token) or None))
    if row.helped and row.ended:
        put_help(database, row.game, row.deal_key, row.helped, row.ended)


def _add_balance(database: Connection, name: str, balance_id: str, totals: dict[str, Totals]) -> None:
    """An old release may have played on since the file was last taken in. Its new totals include the old."""
    query = "SELECT id, game, played FROM balances JOIN old_files ON id = checksum WHERE name = ?"
    earlier = database.execute(query, (name,)).fetchall()
    if all(played <= totals.get(game, Totals()).played for _, game, played in earlier):
        link(database, ((earlier_id, balance_id) for earlier_id, _, _ in earlier))
    for game, figures in totals.items():
        values = balance_id, game, *figures[:7]
        database.execute("INSERT OR IGNORE INTO balances VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)


def _parse_statistics(document: dict[str, Any]) -> tuple[dict[str, Totals], list[Row]]:
    """Return the totals, and a row for each game whose id the file has noted."""
    totals = {game: Totals(**figures) for game, figures in document["games"].items()}
    for figures in totals.values():
        best_seconds = 0 if figures.best_seconds is None else figures.best_seconds
        for count in (*figures[:5], best_seconds, abs(typed(figures.money, int))):
            as_count(count)
    return totals, [_counted_row(*item) for item in document.get("counted", {}).items()]


def _counted_row(game_id: str, token: str) -> Row:
    row = Row(game_id, game_id.rpartition("-")[0].lower(), begun=0, token=typed(token, str))
    if not token.startswith(DISCARD_TOKEN):
        return row._replace(ending=HowEnded.WON)  # It may have been won, so no other ending may replace it.
    dollars = int(token.removeprefix(DISCARD_TOKEN))
    as_count(abs(dollars))
    return row._replace(ending=HowEnded.GIVEN_UP, dollars=dollars)


def _parse_past_games(document: dict[str, Any]) -> list[Row]:
    return [_past_row(entry, order) for order, entry in enumerate(reversed(document["games"]))]


def _past_row(entry: dict[str, Any], order: int) -> Row:
    game, cards = GAMES[entry["game"]](Options(typed(entry["rules"], bool), entry["rows"])), entry["deal"]
    deal = Deal(parse_pile(cards)) if isinstance(cards, str) else numbered_deal(parse_deal_number(str(cards)))
    if game.options.rows not in ROW_CHOICES or sorted(deal.deck) != list(FULL_DECK):
        raise ValueError("that is no deal")
    as_count(abs(score := typed(entry["score"], int)))
    month, day, year = map(int, entry["date"].split("/"))
    midnight = time.mktime((2000 + year, month, day, 0, 0, 0, 0, 0, -1))
    return dealt_row(typed(entry["game_id"], str), game, deal)._replace(
        begun=0,
        ended=midnight
        + order / 1000,  # The file has only dates, and this keeps a day's games in their order.
        ending=HowEnded.WON if typed(entry["won"], bool) else HowEnded.QUIT,
        helped="solver" if typed(entry["helped"], bool) else None,
        score=score,
        moves=as_count(entry["moves"]),
        dollars=game.dollars(score),
        keys=typed(entry["keys"], str),
    )
