"""Best Scores Tables, and how results rank in them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from programs.cards.tally import clock_text
from programs.games.menus import GAMES

TABLE_SIZE = 10
UNUSED_DATE = "99/99/99"


class Entry(NamedTuple):
    name: str = ""
    date: str = ""
    """The date is MM/DD/YY, and only ABROAD has one."""
    cheats_or_piles: int = 0
    """This is 0 but in the games that rank by cheats or piles."""
    score: int = 0
    moves: int = 0
    errors: int = 0
    seconds: int = 0


ScoreTable = tuple[Entry, ...]
"""The entries in use, best first."""
Tables = dict[str, ScoreTable]
"""The tables, by their games' names."""


def ranking_key(game: str) -> Callable[[Entry], tuple[int, ...]]:
    """Return the key that sorts a game's entries, best first."""
    sign = -1 if GAMES[game].high_score_wins else 1
    counts_first = bool(GAMES[game].ranked_first)
    return lambda entry: (
        entry.cheats_or_piles * counts_first,
        sign * entry.score,
        entry.moves,
        entry.errors,
        entry.seconds,
    )


def ranked(game: str, entries: Iterable[Entry]) -> ScoreTable:
    """Return the best ten. Equals keep their order, so a new entry goes below its equals."""
    return tuple(sorted(entries, key=ranking_key(game))[:TABLE_SIZE])


def place_of(game: str, table: ScoreTable, entry: Entry) -> int | None:
    """Return the index that a new entry would take, or None if it misses the table."""
    newcomer = Entry(*entry)  # This copy is told from its equals by identity.
    return next(
        (index for index, other in enumerate(ranked(game, (*table, newcomer))) if other is newcomer), None
    )


def without(table: ScoreTable, entries: Iterable[Entry]) -> ScoreTable:
    """Take out one entry like each of `entries`, where there is one."""
    left = list(table)
    for entry in entries:
        if entry in left:
            left.remove(entry)
    return tuple(left)


class Merger(NamedTuple):
    table: ScoreTable
    added: ScoreTable
    pushed_out: ScoreTable


def merge(game: str, ours: ScoreTable, theirs: ScoreTable) -> Merger:
    """Add the entries of `theirs` that `ours` lacks."""
    table = ranked(game, (*ours, *(Counter(theirs) - Counter(ours)).elements()))
    before, after = Counter(ours), Counter(table)
    return Merger(table, tuple((after - before).elements()), tuple((before - after).elements()))


def table_lines(game: str, table: ScoreTable, dated: bool) -> list[str]:
    """Return a heading and ten rows, all of one width. Unused rows are 9s, as in the file."""
    first = GAMES[game].ranked_first

    def line(place: object, name: str, date: str, *counts: object) -> str:
        who = f"{name:<15}  {date:<8}" if dated else f"{name:<20}"
        shown = counts if first else counts[1:]
        return f"{place:>2}  {who}" + "".join(f"{count:>8}" for count in shown[:-1]) + f"{shown[-1]:>10}"

    lines = [line("", "Name", "Date", first, "Score", "Moves", "Errors", "Time")]
    lines += [line(place, *entry[:-1], clock_text(entry.seconds)) for place, entry in enumerate(table, 1)]
    unused = range(len(table) + 1, TABLE_SIZE + 1)
    return lines + [line(place, "", UNUSED_DATE, 99, 999, 9999, 9999, "99:99") for place in unused]


def listing(tables: Tables, dated: bool) -> Iterator[str]:
    """Yield the lines of each table that has entries, under its title."""
    for game, table in tables.items():
        if table:
            yield from (GAMES[game].title, *table_lines(game, table, dated)[: 1 + len(table)], "")
