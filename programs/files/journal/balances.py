"""Unites opening balances, so that two states of one old .STA are not added up."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from sqlite3 import Connection
from typing import Any

from programs.records.statistics import Totals

_SUPERSEDE_THE_SMALLER = """
UPDATE balances SET superseded = 1 WHERE id IN (:one, :other) AND EXISTS (
    SELECT * FROM balances AS larger WHERE larger.id IN (:one, :other) AND larger.game = balances.game
        AND (larger.played, larger.won, larger.id) > (balances.played, balances.won, balances.id)
)
"""


def unite_balances(database: Connection, theirs: list[tuple[Any, ...]], rivals: set[tuple[str, str]]) -> None:
    """`rivals` are pairs that name a game in common. Of those, each game's larger total stands."""
    database.executemany(
        "INSERT INTO balances VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id, game) DO UPDATE"
        " SET superseded = 1 WHERE excluded.superseded AND NOT superseded",
        theirs,
    )
    rivals |= set(_states_of_one_file(database))
    database.executemany(_SUPERSEDE_THE_SMALLER, ({"one": one, "other": other} for one, other in rivals))


def _states_of_one_file(database: Connection) -> Iterator[tuple[str, str]]:
    """The first release's .STA names no games, so only its figures can show that another grew out of it."""
    balances = defaultdict[str, dict[str, Totals]](dict)
    for balance_id, game, *figures in database.execute("SELECT * FROM balances WHERE played"):
        balances[balance_id][game] = Totals(*figures[:7])
    named = {balance_id for (balance_id,) in database.execute("SELECT DISTINCT balance FROM games")}
    for (earlier_id, earlier), (later_id, later) in permutations(balances.items(), 2):
        pairs = [(old, later.get(game, Totals())) for game, old in earlier.items()]
        has_grown = all(
            o.played <= n.played and o.won <= n.won and o.best_streak <= n.best_streak for o, n in pairs
        )
        has_mark = any(
            (o.best_seconds and o.best_seconds == n.best_seconds) or (o == n and o.played > 1)
            for o, n in pairs
        )
        if earlier_id not in named and has_grown and has_mark:
            yield earlier_id, later_id
