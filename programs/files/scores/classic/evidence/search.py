"""The readings of a classic .BST that the evidence leaves standing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise, repeat
from typing import Any, NamedTuple, cast

from programs.files.scores.bst.fields import CLOCKS
from programs.files.scores.bst.layout import FIRST_COUNTS, NINES, BstLayout, overwritten, usual_unused
from programs.files.scores.bst.layout_file import own_layout
from programs.files.scores.classic.evidence.candidates import Candidate, Records, Used
from programs.files.scores.classic.evidence.likelihood import cost_of, looks_like_play
from programs.files.scores.classic.evidence.orders import orders_for, with_games_swapped
from programs.files.scores.classic.evidence.partial import partial_readings, unexplained_bytes
from programs.files.scores.classic.evidence.tiling import Tiling, tilings
from programs.files.scores.classic.evidence.units import units_of
from programs.files.scores.classic.sheet import Sheet, sheet_of
from programs.games.menus import GAMES
from programs.records.scores import TABLE_SIZE, Entry, ScoreTable, Tables, ranking_key

_MARGIN, _MARGIN_PER_ENTRY = 10.0, 0.5
"""A reading is ruled out when it costs this much more than another.

It grows with the entries, since they share one player's habits and so are not independent evidence.
"""
_MISPLACED_ENTRY, _MOST_MISPLACED = 12.0, 2
MOST_READINGS = 8
_FEWEST_TO_BE_SURE, _MOST_TRIED = 20, 40
_FIRST_PRINTABLE = 32


class FoundLayouts(NamedTuple):
    layouts: tuple[BstLayout, ...] = ()
    """The layouts, likeliest first. No two read the file alike."""
    certain: bool = False
    """There is just one layout, and nothing speaks against it."""
    is_partial: bool = False
    """No layout explains every byte, so these were found by the search that may leave some out."""


class _Reading(NamedTuple):
    cost: float
    misplaced: int
    """How many entries outrank the one above them."""
    tiling: Tiling
    order: BstLayout
    used: Used
    tables: Tables


def margin_for(tables: Tables) -> float:
    return _MARGIN + _MARGIN_PER_ENTRY * sum(map(len, tables.values()))


@lru_cache(maxsize=4)
def work_out(data: bytes, program: str) -> FoundLayouts:
    """`data` is a whole number of records for each of the program's games, and nothing else."""
    own = own_layout(program)
    length = len(data) // (len(own.games) * TABLE_SIZE)
    records = [data[at : at + length] for at in range(0, len(data), length)]
    sheet = sheet_of(data, own)
    readings = [each for each in _readings(records, own) if not _is_absurd(each, records, sheet)]
    readings.sort(key=lambda reading: reading.cost)
    if not readings:
        return _partly_worked_out(sheet, own) if sheet else FoundLayouts()
    best = readings[0]
    best_in_order = next((reading for reading in readings if not reading.misplaced), best)
    limit = best_in_order.cost + margin_for(best.tables)
    standing: dict[frozenset[tuple[str, ScoreTable]], _Reading] = {}
    for reading in (reading for reading in readings if reading.cost <= limit):
        standing.setdefault(frozenset(reading.tables.items()), reading)
    layouts = [_layout(reading, records) for reading in islice(standing.values(), MOST_READINGS)]
    if len(layouts) == 1:
        layouts += with_games_swapped(layouts[0], best.tables)
    if not (is_plausible := looks_like_play(best.tables)) and sheet:
        # Only a strained reading explains every byte, so those that leave some out come first.
        partial = _partly_worked_out(sheet, own).layouts[: MOST_READINGS // 2]
        layouts[:0] = [each for each in partial if not missing_fields(each)]
    return FoundLayouts(
        tuple(layouts[:MOST_READINGS]), len(layouts) == 1 and not best.misplaced and is_plausible
    )


def _is_absurd(reading: _Reading, records: Sequence[bytes], sheet: Sheet | None) -> bool:
    """Return whether a name has a control character, or the record that repeats most is read as entries."""
    name = dict(reading.tiling.chosen)["name"].field
    if any(
        min(name.split(records[index])[0], default=_FIRST_PRINTABLE) < _FIRST_PRINTABLE
        for index in reading.used
    ):
        return True
    return sheet is not None and len(reading.used.keys() - set(sheet.used)) > TABLE_SIZE


def _partly_worked_out(sheet: Sheet, own: BstLayout) -> FoundLayouts:
    """If not even a score can be found, the one layout has only the names."""
    found = islice(partial_readings(sheet, own), _MOST_TRIED)
    if not (readings := [each for each in found if sheet.is_read_by(each.layout)]):
        return FoundLayouts(
            (own._replace(fields={"name": sheet.name}, unused=sheet.unused),), is_partial=True
        )
    best, standing = readings[0], dict[object, BstLayout]()
    for reading in readings:
        if reading.cost <= best.cost + _MARGIN + _MARGIN_PER_ENTRY * len(sheet.used):
            values = (
                tuple(reading.values.get(name, ()))
                for name in ("score", "moves", "errors", "seconds", "date")
            )
            standing.setdefault((tuple(sheet.games_by(reading.layout).items()), *values), reading.layout)
    is_whole = not (missing_fields(best.layout) or unexplained_bytes(sheet, best.layout) or best.misplaced)
    is_sure = is_whole and len(standing) == 1 and len(sheet.used) >= _FEWEST_TO_BE_SURE
    return FoundLayouts(tuple(islice(standing.values(), MOST_READINGS)), is_sure, is_partial=True)


def missing_fields(layout: BstLayout) -> list[str]:
    """A file may have no cheat and no pile left in it at all, so those are not missed."""
    return [name for name in own_layout(layout.program).fields if name not in (*layout.fields, *FIRST_COUNTS)]


def _readings(raw: Sequence[bytes], own: BstLayout) -> Iterator[_Reading]:
    records = Records(raw, own)
    for order, order_cost in orders_for(own):
        for used in records.possible_uses(order):
            sizes = Counter(used.values())
            if order.by_place and _has_gaps(order, used):
                continue
            for tiling in _tilings(records, own, used, len(raw[0])):
                if (misplaced := _misplaced(tiling, sizes)) <= _MOST_MISPLACED:
                    for timed in _in_each_unit(tiling):
                        tables = dict(_tables(timed, sizes))
                        cost = order_cost + timed.cost + cost_of(tables) + _MISPLACED_ENTRY * misplaced
                        yield _Reading(cost, misplaced, timed, order, used, tables)


def _has_gaps(order: BstLayout, used: Used) -> bool:
    """Return whether an entry in use follows an unused one in its table."""
    return any(index >= len(order.games) and index - len(order.games) not in used for index in used)


def _tilings(records: Records, own: BstLayout, used: Used, length: int) -> list[Tiling]:
    candidates: dict[str, list[Candidate]] = {name: [] for name in own.fields}
    # The counts are the quickest to rule out.
    for name in sorted(own.fields, key=lambda name: name in ("name", "date")):
        candidates[name] = records.candidates(name, used)
        if not candidates[name]:
            return []
    return tilings(candidates, records.constant_bytes(), length)


def _misplaced(tiling: Tiling, sizes: Mapping[str, int]) -> int:
    """Count the entries that outrank the one above them, until there are too many."""
    misplaced = 0
    for game, table in _tables(tiling, sizes):
        misplaced += sum(above > below for above, below in pairwise(map(ranking_key(game), table)))
        if misplaced > _MOST_MISPLACED:
            break
    return misplaced


def _in_each_unit(tiling: Tiling) -> Iterator[Tiling]:
    chosen = dict(tiling.chosen)
    field, numbers, cost = chosen["seconds"]
    if field.form or field.notation in CLOCKS:
        yield tiling
        return
    for form, seconds, unit_cost in units_of(
        cast(Sequence[int], numbers), cast(Sequence[int], chosen["moves"].values)
    ):
        chosen["seconds"] = Candidate(field._replace(form=form), seconds, cost)
        yield Tiling(tiling.cost + unit_cost, tuple(chosen.items()))


def _tables(tiling: Tiling, sizes: Mapping[str, int]) -> Iterator[tuple[str, ScoreTable]]:
    """Return the tables in the file's order. `sizes` has the number of entries in each table that has any."""
    columns: dict[str, Iterable[Any]] = {name: candidate.values for name, candidate in tiling.chosen}
    entries = map(Entry, *(columns.get(name, repeat(none)) for name, none in Entry._field_defaults.items()))
    return ((game, tuple(islice(entries, size))) for game, size in sizes.items())


def _layout(reading: _Reading, records: Sequence[bytes]) -> BstLayout:
    chosen = dict(reading.tiling.chosen)
    fields = {name: chosen[name].field for name in reading.order.fields}
    name = fields["name"]
    unused = Counter(
        overwritten(record, {name: name.text_bytes(name.read_text(record))})  # Stale bytes are left out.
        for index, record in enumerate(records)
        if index not in reading.used
    )
    template = unused.most_common(1)[0][0] if unused else usual_unused(fields, records[0])
    if (cheat := fields.get("cheats_or_piles")) and cheat.form == NINES:
        # A full file has no unused record to show how many 9s there are.
        record = next(records[index] for index, game in reading.used.items() if not GAMES[game].ranked_first)
        template = overwritten(template, {cheat: record[cheat.at : cheat.end]})
    return reading.order._replace(fields=fields, unused=template)
