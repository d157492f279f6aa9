"""The readings of a classic .BST that the evidence leaves standing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise, repeat
from typing import Any, NamedTuple

from programs.files.scores.bst.layout import BstLayout, overwritten, usual_unused
from programs.files.scores.bst.layout_file import own_layout
from programs.files.scores.classic.evidence.candidates import Records
from programs.files.scores.classic.evidence.likelihood import cost_of, looks_like_play
from programs.files.scores.classic.evidence.tiling import Tiling, tilings
from programs.records.scores import TABLE_SIZE, Entry, ScoreTable, Tables, ranking_key

_MARGIN, _MARGIN_PER_ENTRY = 10.0, 0.5
"""A reading is ruled out when it costs this much more than another.

It grows with the entries, since they share one player's habits and so are not independent evidence.
"""
_MISPLACED_ENTRY, _MOST_MISPLACED = 12.0, 2
_MOST_READINGS = 99


class FoundLayouts(NamedTuple):
    layouts: tuple[BstLayout, ...] = ()
    """The layouts, likeliest first. No two read the file alike."""
    certain: bool = False
    """There is just one layout, and nothing speaks against it."""


class _Reading(NamedTuple):
    cost: float
    misplaced: int
    """How many entries outrank the one above them."""
    tiling: Tiling
    used: tuple[int, ...]
    tables: Tables


def margin_for(tables: Tables) -> float:
    return _MARGIN + _MARGIN_PER_ENTRY * sum(map(len, tables.values()))


@lru_cache(maxsize=4)
def work_out(data: bytes, program: str) -> FoundLayouts:
    """`data` is a whole number of records for each of the program's games, and nothing else."""
    own = own_layout(program)
    length = len(data) // (len(own.games) * TABLE_SIZE)
    records = [data[at : at + length] for at in range(0, len(data), length)]
    readings = sorted(_readings(records, own), key=lambda reading: reading.cost)
    if not readings:
        return FoundLayouts()
    best = readings[0]
    best_in_order = next((reading for reading in readings if not reading.misplaced), best)
    limit = best_in_order.cost + margin_for(best.tables)
    standing = [reading for reading in readings if reading.cost <= limit][:_MOST_READINGS]
    certain = len(standing) == 1 and not best.misplaced and looks_like_play(best.tables)
    return FoundLayouts(tuple(_layout(reading, records, own) for reading in standing), certain)


def _readings(raw: Sequence[bytes], own: BstLayout) -> Iterator[_Reading]:
    records = Records(raw, own)
    for used in records.possible_uses():
        candidates = {name: records.candidates(name, used) for name in own.fields}
        if not all(candidates.values()):
            continue
        sizes = Counter(map(records.game_of, used))
        for tiling in tilings(candidates, records.constant_bytes(), len(raw[0])):
            tables, misplaced = {}, 0
            for game, table in _tables(tiling, sizes):
                tables[game] = table
                misplaced += sum(above > below for above, below in pairwise(map(ranking_key(game), table)))
                if misplaced > _MOST_MISPLACED:
                    break
            else:
                cost = tiling.cost + cost_of(tables) + _MISPLACED_ENTRY * misplaced
                yield _Reading(cost, misplaced, tiling, used, tables)


def _tables(tiling: Tiling, sizes: Mapping[str, int]) -> Iterator[tuple[str, ScoreTable]]:
    """Return the tables in the file's order. `sizes` has the number of entries in each table that has any."""
    columns: dict[str, Iterable[Any]] = {name: candidate.values for name, candidate in tiling.chosen}
    entries = map(Entry, *(columns.get(name, repeat(none)) for name, none in Entry._field_defaults.items()))
    return ((game, tuple(islice(entries, size))) for game, size in sizes.items())


def _layout(reading: _Reading, records: Sequence[bytes], own: BstLayout) -> BstLayout:
    chosen = dict(reading.tiling.chosen)
    fields = {name: chosen[name].field for name in own.fields}
    name = fields["name"]
    unused = Counter(
        overwritten(record, {name: name.text_bytes(name.read_text(record))})  # Stale bytes are left out.
        for index, record in enumerate(records)
        if index not in reading.used
    )
    template = unused.most_common(1)[0][0] if unused else usual_unused(fields, records[0])
    return BstLayout(own.program, own.games, fields, template)
