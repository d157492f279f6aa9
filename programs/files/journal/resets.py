"""Resets of the statistics. A reset names the games that it takes out, and may later be undone."""

import os
import time
from collections.abc import Collection
from sqlite3 import Connection

RESET_GAMES = "SELECT game, member FROM reset_members CROSS JOIN resets USING (id, game) WHERE NOT undone"
RESET_IDS = f"SELECT member FROM ({RESET_GAMES})"
_OF_GAME = "game = ifnull(:game, game)"
"""This condition selects the rows of one game, or all rows if no game is named."""
_LAST_RESET = f"SELECT id FROM resets WHERE NOT undone AND {_OF_GAME} ORDER BY place DESC, id DESC LIMIT 1"
_ADD_MEMBERS = f"""
INSERT INTO reset_members SELECT :id, game, id FROM (
    SELECT game, id FROM games WHERE ending IS NOT NULL OR NOT is_saved(id)
    UNION ALL SELECT game, id FROM balances
    EXCEPT {RESET_GAMES}
) WHERE {_OF_GAME}
"""
_ADD_RESET = """
INSERT INTO resets SELECT DISTINCT id, game, max(:now, (SELECT ifnull(max(place), 0) + 1 FROM resets)), 0
FROM reset_members WHERE id = :id
"""


def add_reset(database: Connection, game: str | None, saved_ids: Collection[str]) -> None:
    """Take out everything of one game, or of all, but for the games that can still be finished."""
    database.create_function("is_saved", 1, saved_ids.__contains__)
    values = {"id": os.urandom(6).hex(), "game": game, "now": time.time()}
    for statement in (_ADD_MEMBERS, _ADD_RESET):
        database.execute(statement, values)


def has_reset(database: Connection, game: str | None) -> bool:
    return bool(database.execute(_LAST_RESET, {"game": game}).fetchone())


def undo_last_reset(database: Connection, game: str | None) -> None:
    database.execute(
        f"UPDATE resets SET undone = 1 WHERE id = ({_LAST_RESET}) AND {_OF_GAME}", {"game": game}
    )


def unite_resets(database: Connection, theirs: Connection) -> None:
    database.executemany(
        "INSERT INTO resets VALUES (?, ?, ?, ?) ON CONFLICT (id, game) DO UPDATE"
        " SET undone = max(undone, excluded.undone), place = min(place, excluded.place)",
        theirs.execute("SELECT * FROM resets"),
    )
    members = theirs.execute("SELECT * FROM reset_members")
    database.executemany("INSERT OR IGNORE INTO reset_members VALUES (?, ?, ?)", members)
