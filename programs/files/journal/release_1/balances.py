"""Works out the opening totals from the old .STA files that the journal has taken in.

Each file is a balance. Two balances are states of one record if they name a game in common, if one file was
seen to turn into the other, or if the player has said so. Of those the largest stands, and the games that
the others played after they parted from it are added. Separate records are simply added up.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, product
from sqlite3 import Connection
from typing import NamedTuple

from programs.records.statistics import Totals

_NAMED_GAMES = """
SELECT balance, position, id, game, refund, begun IS 0, ending = 'won' AND deal IS NOT NULL,
    helped IS NOT NULL OR NOT rules, dollars
FROM balance_games CROSS JOIN games USING (id) ORDER BY position
"""
_UNITE_NAMES = """
INSERT INTO balance_games VALUES (?, ?, ?, ?) ON CONFLICT (balance, id) DO UPDATE
SET position = ifnull(position, excluded.position), refund = ifnull(refund, excluded.refund)
"""


class _Named(NamedTuple):
    """One of the last 200 games that a balance counted."""

    position: int | None
    id: str
    game: str
    refund: int | None
    """The dollars of the counted ending, if that is known to be a loss."""
    is_old_ending: bool
    is_known_win: bool
    is_helped: bool
    dollars: int

    @property
    def has_ended_better(self) -> bool:
        """Whether a later release has ended the game in a way that takes the place of the counted loss."""
        return self.refund is not None and not self.is_old_ending


class _Balance(NamedTuple):
    id: str
    totals: dict[str, Totals]
    named: dict[str, _Named]

    @property
    def names_every_game(self) -> bool:
        return len(self.named) >= sum(totals.played for totals in self.totals.values())


class Opening(NamedTuple):
    totals: dict[str, Totals]
    included: set[str]
    """The ids of games that a later release has ended too, and that the totals count already."""


def opening_of(database: Connection, reset: Collection[tuple[str, str]]) -> Opening:
    """`reset` has the game and the id of each balance, and of each old game, that a reset keeps out."""
    balances, totals = _balances_in(database), dict[str, Totals]()
    for record in _records(balances, _links_in(database)):
        for game in {game for balance in record for game in balance.totals}:
            totals[game] = _sum(totals.get(game, Totals()), _totals_of(record, game, reset))
    named = [each for balance in balances for each in balance.named.values()]
    included = {each.id for each in named} - {each.id for each in named if each.has_ended_better}
    return Opening(totals, included)


def doubtful_pairs(ours: Connection, theirs: Connection) -> list[tuple[str, str]]:
    """Return the pairs of our balance and theirs that may be one record, or may be two."""
    mine, others = _balances_in(ours), _balances_in(theirs)
    known = {balance.id for balance in mine} & {balance.id for balance in others}
    records = _records([*mine, *others], [*_links_in(ours), *_links_in(theirs)])
    record_of = {balance.id: index for index, record in enumerate(records) for balance in record}
    settled = {record_of[balance_id] for balance_id in known}
    joined = {record_of[one.id] for one in mine} & {record_of[other.id] for other in others}
    return [
        (one.id, other.id)
        for one, other in product(mine, others)
        if not {record_of[one.id], record_of[other.id]} & (settled | joined)
        and not (one.names_every_game and other.names_every_game)
        and one.totals.keys() & other.totals.keys()
    ]


def link(database: Connection, pairs: Iterable[tuple[str, str]]) -> None:
    database.executemany("INSERT OR IGNORE INTO balance_links VALUES (?, ?)", pairs)


def unite_balances(database: Connection, theirs: Connection) -> bool:
    """Return whether any balance is new."""
    changes = database.total_changes
    database.executemany(
        "INSERT OR IGNORE INTO balances VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        theirs.execute("SELECT * FROM balances"),
    )
    is_any_new = database.total_changes > changes
    database.executemany(_UNITE_NAMES, theirs.execute("SELECT * FROM balance_games"))
    link(database, _links_in(theirs))
    return is_any_new


def _links_in(database: Connection) -> list[tuple[str, str]]:
    return database.execute("SELECT * FROM balance_links").fetchall()


def _balances_in(database: Connection) -> list[_Balance]:
    totals, named = defaultdict[str, dict[str, Totals]](dict), defaultdict[str, dict[str, _Named]](dict)
    for balance_id, game, *figures in database.execute("SELECT * FROM balances WHERE played ORDER BY id"):
        totals[balance_id][game] = Totals(*figures)
    for balance_id, *fields in database.execute(_NAMED_GAMES):
        named[balance_id][fields[1]] = _Named(*fields)
    return [_Balance(balance_id, figures, named[balance_id]) for balance_id, figures in totals.items()]


def _records(balances: list[_Balance], links: list[tuple[str, str]]) -> list[list[_Balance]]:
    """Group the balances that are states of one record."""
    sharing = [
        (one.id, other.id) for one, other in combinations(balances, 2) if one.named.keys() & other.named
    ]
    groups = [{balance.id} for balance in balances] + [set(pair) for pair in (*links, *sharing)]
    records: list[set[str]] = []
    for group in groups:
        records = [each for each in records if not each & group] + [
            group.union(*(each for each in records if each & group))
        ]
    return [[balance for balance in balances if balance.id in record] for record in records]


def _totals_of(record: list[_Balance], game: str, reset: Collection[tuple[str, str]]) -> Totals:
    states = [balance for balance in record if game in balance.totals]
    base = max(states, key=lambda each: ((game, each.id) in reset, each.totals[game][:3], each.id))
    is_reset = (game, base.id) in reset
    totals = Totals() if is_reset else base.totals[game]
    later = {each.id: each for other in states for each in _played_since_parting(other, base)}
    for each in later.values():
        if each.game == game and (game, each.id) not in reset:
            won, helped = (each.is_known_win and each.is_helped == kind for kind in (False, True))
            counted = (
                Totals(1, won, helped, money=each.dollars)
                if each.is_old_ending
                else Totals(1, money=each.refund or 0)
            )
            totals = _sum(totals, counted)
    for other in () if is_reset else states:
        totals = _at_least(totals, other.totals[game])
    for each in {**later, **({} if is_reset else base.named)}.values():
        if each.game == game and each.has_ended_better and totals.played > totals.won + totals.helped:
            totals = totals._replace(played=totals.played - 1, money=totals.money - (each.refund or 0))
    return totals


def _played_since_parting(balance: _Balance, base: _Balance) -> Iterator[_Named]:
    """If the two name no game in common, the balance may be an early state of the base, and adds nothing."""
    shared = (each.position for each in balance.named.values() if each.id in base.named)
    if (last := max((position for position in shared if position is not None), default=None)) is not None:
        yield from (each for each in balance.named.values() if (each.position or 0) > last)


def _sum(one: Totals, other: Totals) -> Totals:
    return _at_least(one, other)._replace(
        played=one.played + other.played,
        won=one.won + other.won,
        helped=one.helped + other.helped,
        streak=max(one.streak, other.streak),
        money=one.money + other.money,
    )


def _at_least(one: Totals, other: Totals) -> Totals:
    """An old release kept the results of only 100 games, but a win that either state shows is never lost."""
    won, helped = max(one.won, other.won), max(one.helped, other.helped)
    times = (seconds for seconds in (one.best_seconds, other.best_seconds) if seconds is not None)
    return one._replace(
        played=max(one.played, won + helped),
        won=won,
        helped=helped,
        best_streak=max(one.best_streak, other.best_streak),
        best_seconds=min(times, default=None),
    )
