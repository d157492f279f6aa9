"""The readings of a file that no whole layout explains. Each may leave bytes out, and even fields.

A byte that is left out costs what it takes to list its values, so a field is read wherever it explains its
bytes better than that. The fields are chosen one after another, and only the best few choices go on.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise, repeat
from math import inf, log
from typing import Any, NamedTuple

from programs.cards.game import RankedFirst
from programs.files.scores.bst.fields import CLOCKS, Field
from programs.files.scores.bst.layout import FIRST_COUNTS, BstLayout
from programs.files.scores.classic.evidence.calendar import dates_in
from programs.files.scores.classic.evidence.counts import NO_NUMBER, counts_in, hides_nothing, times_in
from programs.files.scores.classic.evidence.likelihood import SCORING, field_cost, impossible_counts
from programs.files.scores.classic.evidence.orders import orders_for
from programs.files.scores.classic.evidence.units import units_of
from programs.files.scores.classic.sheet import Sheet
from programs.games.menus import GAMES
from programs.records.scores import Entry, ranking_key

_BEAM, _SPARE_GAPS = 32, 2
_MOST_CHEATS = 99
_MISPLACED_ENTRY, _MISSING_FIELD, _MISSING_VALUE = 12.0, 10.0, 0.5
_NEW_BYTE, _LEFT_OUT_BYTE = log(256), 1.0
_UNEXPLAINED, _ODD_YEAR, _APART = 0.7, 2.0, 3.0
_A_DAY = 3.0
"""Players play on few days, so a date takes about this much to say."""


class PartialReading(NamedTuple):
    cost: float
    layout: BstLayout
    values: Mapping[str, tuple[Any, ...]]
    misplaced: int = 0

    def contents(self) -> tuple[object, ...]:
        """Return what it reads, whichever fields the cheats and the piles are in."""
        firsts = zip(*(self.values[name] for name in FIRST_COUNTS if name in self.values), strict=True)
        return tuple(map(sum, firsts)), *(item for item in self.values.items() if item[0] not in FIRST_COUNTS)


def partial_readings(sheet: Sheet, own: BstLayout) -> list[PartialReading]:
    """Return them likeliest first. Each has the names and the scores."""
    orders = [(order, cost, _gaps(order, sheet.games_by(order))) for order, cost in orders_for(own)]
    fewest = min(gaps for _, _, gaps in orders)
    searches = (
        _Search(sheet, order, cost + _MISPLACED_ENTRY * gaps)
        for order, cost, gaps in orders
        if gaps <= fewest + _SPARE_GAPS
    )
    return sorted((each for search in searches for each in search.readings()), key=lambda each: each.cost)


def unexplained_bytes(sheet: Sheet, layout: BstLayout) -> int:
    """Count the offsets that no field covers, and that differ from entry to entry."""
    covered = {at for field in layout.fields.values() for at in range(field.at, field.end)}
    columns = zip(*(sheet.records[index] for index in sheet.used), strict=True)
    return sum(at not in covered and len(set(column)) > 1 for at, column in enumerate(columns))


class _Search:
    def __init__(self, sheet: Sheet, order: BstLayout, order_cost: float) -> None:
        self._names = ("score", *FIRST_COUNTS, "moves", "errors", "seconds", "date")
        self._is_dated, order = order.dated, order._replace(fields={"name": sheet.name}, unused=sheet.unused)
        used = sheet.games_by(order)
        self._games, self._records = tuple(used.values()), [sheet.records[index] for index in used]
        self._byte_costs = [_cost_to_list(column) for column in zip(*self._records, strict=True)]
        taken = sheet.numbering.union(range(sheet.name.at, sheet.name.end))
        punctuated = _around_punctuation(self._records)
        counts = (each for each in counts_in(self._records) if hides_nothing(each.field, self._records))
        self._counts = [
            each
            for each in counts
            if taken.isdisjoint(span := range(each.field.at, each.field.end))
            and not sheet.noise.issuperset(span)
            and (each.field.notation in CLOCKS or punctuated.isdisjoint(span))
        ]
        self._start = PartialReading(order_cost, order, {})

    def readings(self) -> list[PartialReading]:
        beam = [self._start]
        for name in self._names if self._is_dated else self._names[:-1]:
            candidates = list(self._candidates(name))
            following = [each for reading in beam for each in self._with_field(reading, name, candidates)]
            if name != "score":
                missing = 0 if name in FIRST_COUNTS else _MISSING_FIELD + _MISSING_VALUE * len(self._records)
                following += [reading._replace(cost=reading.cost + missing) for reading in beam]
            best: dict[object, PartialReading] = {}
            for reading in sorted(following, key=lambda each: each.cost + _MISPLACED_ENTRY * each.misplaced):
                # Until the piles are chosen, it matters which field the cheats came from.
                is_open = name in FIRST_COUNTS[:-1]
                best.setdefault(tuple(reading.values.items()) if is_open else reading.contents(), reading)
            beam = list(islice(best.values(), _BEAM))
        return [self._finished(reading) for reading in beam]

    def _candidates(self, name: str) -> Iterator[tuple[Field, tuple[Any, ...], float]]:
        if name == "date":
            dates = dates_in(self._records, tuple(range(len(self._records))), self._counts)
            yield from ((field, values, field.form[:2] not in ("", "MM")) for field, values in dates)
            return
        times = times_in(self._records, self._counts) if name == "seconds" else ()
        for field, numbers, nines, cost in (*self._counts, *times):
            if name in FIRST_COUNTS:
                numbers = tuple(
                    0 if is_nines or n == NO_NUMBER else n for n, is_nines in zip(numbers, nines, strict=True)
                )
                fitting = Counter(_counts_in(name, g) for n, g in zip(numbers, self._games, strict=True) if n)
                if (
                    fitting[True] > fitting[False]
                    and min(numbers) >= 0
                    and max(numbers) <= _MOST_CHEATS
                    and not cost
                ):
                    yield field, numbers, cost
                continue
            is_constant = len(numbers) > 1 and len(set(numbers)) == 1
            if (name == "moves" and is_constant) or (name == "seconds" and field.width == 1):
                continue
            is_time = bool(cost or field.form or field.notation in CLOCKS)
            if (name == "seconds" or not is_time) and not impossible_counts(name, self._games, numbers):
                yield field, numbers, cost

    def _with_field(
        self, reading: PartialReading, name: str, candidates: Sequence[tuple[Field, tuple[Any, ...], float]]
    ) -> Iterator[PartialReading]:
        fields = reading.layout.fields
        if name in FIRST_COUNTS and "cheats_or_piles" in fields:
            return
        for place, numbers, form_cost in candidates:
            if any(_overlap(place, other) for other in fields.values()):
                continue
            ways = [(place, numbers, 0.0)]
            if name == "seconds" and not (place.form or place.notation in CLOCKS) and "moves" in fields:
                units = units_of(numbers, reading.values["moves"])
                ways = [(place._replace(form=form), seconds, cost) for form, seconds, cost in units]
            for field, values, unit_cost in ways:
                known = {**reading.values, name: values}
                cost = _dates_cost(values) if name == "date" else field_cost(name, self._games, known)
                cost += form_cost + unit_cost - sum(self._byte_costs[field.at : field.end])
                cost += _APART * all(
                    field.at != other.end and field.end != other.at for other in fields.values()
                )
                if cost < inf:
                    misplaced = (
                        self._misplaced(known, only_by_score=True) if name == "score" else reading.misplaced
                    )
                    layout = reading.layout._replace(fields={**fields, name: field})
                    yield PartialReading(reading.cost + cost, layout, known, misplaced)

    def _finished(self, reading: PartialReading) -> PartialReading:
        misplaced = self._misplaced(reading.values, only_by_score=False)
        return reading._replace(cost=reading.cost + _MISPLACED_ENTRY * misplaced, misplaced=misplaced)

    def _misplaced(self, values: Mapping[str, Sequence[int]], only_by_score: bool) -> int:
        """Count the entries that outrank the one above them, by the first count and the score."""
        firsts = zip(*(values.get(name, repeat(0)) for name in FIRST_COUNTS), strict=False)
        entries = [
            (game, ranking_key(game)(Entry(cheats_or_piles=sum(first), score=score)))
            for game, score, first in zip(self._games, values["score"], firsts, strict=False)
            if not (only_by_score and GAMES[game].ranked_first)
        ]
        return sum(game == other and above > below for (game, above), (other, below) in pairwise(entries))


def _around_punctuation(records: Sequence[bytes]) -> set[int]:
    """Return the offsets that belong to a written time or date, whose digits are no counts."""
    return {
        near
        for at in range(len(records[0]))
        if all(re.fullmatch(rb"\d[:/]\d\d", record[at - 1 : at + 3]) for record in records)
        for near in range(at - 1, at + 3)
    }


def _counts_in(name: str, game: str) -> bool:
    first = GAMES[game].ranked_first
    return {"cheats": first is RankedFirst.CHEAT, "piles": bool(SCORING[game].most_piles)}.get(
        name, bool(first)
    )


def _gaps(order: BstLayout, used: Mapping[int, str]) -> int:
    """Count the entries in use that follow an unused one in their table."""
    tables = ([span.start // order.record in used for span in order.spans_of(game)] for game in order.games)
    return sum(below and not above for table in tables for above, below in pairwise(table))


def _overlap(one: Field, other: Field) -> bool:
    return one.at < other.end and other.at < one.end


def _cost_to_list(column: Sequence[int]) -> float:
    counts = Counter(column)
    spread = sum(count * log(len(column) / count) for count in counts.values())
    lowest = min(column)
    mean = sum(column) / len(column) - lowest + 0.1
    as_a_count = _NEW_BYTE + len(column) * ((mean + 1) * log(mean + 1) - mean * log(mean))
    return (
        _LEFT_OUT_BYTE
        + min(spread + _NEW_BYTE * (len(counts) - 1), as_a_count)
        + _UNEXPLAINED * len(column) * (len(counts) > 1)
    )


def _dates_cost(dates: Sequence[str]) -> float:
    years = Counter(date[-2:] for date in dates)
    odd = sum(count for year, count in years.items() if not "90" <= year <= "99")
    return len(dates) * (_A_DAY + log(len(years))) + _ODD_YEAR * odd
