"""Each place and kind in a record that could be a given field, judged by that field alone."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from programs.files.scores.bst.fields import CLOCKS, DIGITS, Field
from programs.files.scores.bst.floats import FLOAT_WIDTHS
from programs.files.scores.bst.layout import BLANK, NINES, BstLayout
from programs.files.scores.classic.evidence.calendar import dates_in
from programs.files.scores.classic.evidence.counts import (
    NO_NUMBER,
    Counts,
    counts_in,
    fields_of,
    framed_fields,
    times_in,
)
from programs.files.scores.classic.evidence.likelihood import is_possible
from programs.files.scores.classic.evidence.text import names_cost
from programs.games.menus import GAMES
from programs.records.scores import TABLE_SIZE

_SHORTEST_OLD_NAME = 10
_UNUSUAL_FORM = 1.0
_TIE_BREAK = 0.01
"""Among candidates that read alike, the first one listed is taken."""

Used = dict[int, str]
"""The records that are in use, by their index in the file, each with its game. They come table by table."""


class Candidate(NamedTuple):
    field: Field
    values: tuple[int | str, ...]
    """What the field reads in each entry that is in use."""
    cost: float
    """The cost of the field's form. What its counts say about play is judged with the whole entry."""


class Records:
    """The records of a file, which has the games and the fields of the layout `own`."""

    def __init__(self, records: Sequence[bytes], own: BstLayout) -> None:
        self._records = records
        self._own = own
        self._length = len(records[0])
        self._counts = counts_in(records)
        self._times = list(times_in(records, self._counts))
        # Names and dates are the same in whichever order the games come.
        self._names, self._dates = cache(self._find_names), cache(self._find_dates)

    def constant_bytes(self) -> dict[int, int]:
        """Return the bytes that are the same in every record, by their offsets."""
        columns = enumerate(zip(*self._records, strict=True))
        return {at: column[0] for at, column in columns if len(set(column)) == 1}

    def possible_uses(self, order: BstLayout) -> Iterator[Used]:
        """Yield each possible set of entries in use. No real score is all 9s, so the score field tells."""
        games = {span.start // order.record: game for game in order.games for span in order.spans_of(game)}
        tried = set()
        for counts in self._counts:
            used = {index: game for index, game in games.items() if not counts.nines[index]}
            if counts.nines not in tried and all(
                is_possible("score", game, counts.numbers[i]) for i, game in used.items()
            ):
                tried.add(counts.nines)
                yield used

    def candidates(self, name: str, used: Used) -> list[Candidate]:
        if name not in ("name", "date"):
            found = (
                self._number(name, counts, used)
                for counts in self._counts + (self._times if name == "seconds" else [])
            )
            return list(filter(None, found))
        in_file_order = tuple(sorted(used))
        places = list(map(in_file_order.index, used))
        found_there = (self._names if name == "name" else self._dates)(in_file_order)
        return [c._replace(values=tuple(c.values[place] for place in places)) for c in found_there]

    def _find_names(self, used: tuple[int, ...]) -> list[Candidate]:
        room = self._own.fields["name"].width
        # The manual of the version with shorter records is lost, and the length of its names with it.
        shortest = room if self._length == self._own.record else _SHORTEST_OLD_NAME
        rooms, found = range(room, shortest - 1, -1), []
        for field in (
            *framed_fields("text", rooms, self._length),
            *fields_of("nul-text", [shortest], self._length),
        ):
            if (cost := names_cost(field, self._records, used)) < inf:
                cost += _TIE_BREAK * (room + 1 - field.width) * (field.kind != "text")
                found.append(Candidate(field, tuple(field.read_text(self._records[i]) for i in used), cost))
        return found

    def _find_dates(self, used: tuple[int, ...]) -> list[Candidate]:
        # Month first, as in Kansas, is the likelier.
        return [
            Candidate(field, dates, _UNUSUAL_FORM * (field.form[:2] not in ("", "MM")))
            for field, dates in dates_in(self._records, used, self._counts)
        ]

    def _number(self, name: str, counts: Counts, used: Used) -> Candidate | None:
        field, numbers, nines, cost = counts
        if name != "seconds" and (field.notation in CLOCKS or (cost and field.kind in FLOAT_WIDTHS)):
            return None
        unused = [index for index in range(len(numbers)) if index not in used]
        marks = {numbers[index] for index in unused}
        if len(marks) > 1 or not all(nines[index] for index in unused):
            return None
        if name == "score" and (9 in marks or any(nines[index] for index in used)):
            return None
        values = [numbers[index] for index in used]
        if name == "cheats_or_piles" and (form := _form_of_no_cheat(counts, used)):
            field = field._replace(form=form)
            values = [numbers[index] if GAMES[game].ranked_first else 0 for index, game in used.items()]
        if _never_varies(name, values) or not all(
            map(is_possible, [name] * len(used), used.values(), values)
        ):
            return None
        is_digits = field.notation in DIGITS
        oddness = (field.room - self._own.fields[name].width) ** 2 * is_digits
        return Candidate(field, tuple(values), cost + _UNUSUAL_FORM * bool(field.form) + _TIE_BREAK * oddness)


def _form_of_no_cheat(counts: Counts, used: Used) -> str:
    """Return what stands in place of 0 in all the games without cheats or piles, if anything does."""
    without = [index for index, game in used.items() if not GAMES[game].ranked_first]
    if len({counts.numbers[index] for index in without}) != 1:
        return ""
    return BLANK if counts.numbers[without[0]] == NO_NUMBER else NINES if counts.nines[without[0]] else ""


def _never_varies(name: str, values: Sequence[int]) -> bool:
    """Return whether a count is the same in twenty games or more.

    That is suspicious, unless it is zero or a winner's score.
    """
    can_stay = name == "score" or (name in ("errors", "cheats_or_piles") and not any(values))
    return len(values) >= 2 * TABLE_SIZE and len(set(values)) == 1 and not can_stay
