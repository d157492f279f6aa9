"""Each place and kind in a record that could be a given field, judged by that field alone."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from programs.files.scores.bst.dates import DATE_FORMS, is_possible_date, read_date
from programs.files.scores.bst.fields import CLOCKS, DIGITS, FRAMES, INTEGERS, Field
from programs.files.scores.bst.floats import FLOAT_WIDTHS, read_float
from programs.files.scores.bst.layout import BstLayout
from programs.files.scores.classic.evidence.likelihood import is_possible
from programs.files.scores.classic.evidence.text import names_cost
from programs.records.scores import TABLE_SIZE

_MOST_DIGITS = 8
_NINES = frozenset(10**digits - 1 for digits in range(1, _MOST_DIGITS + 1))
_SHORTEST_OLD_NAME = 10

_FRACTION = 5.0
_TOO_NARROW = {"moves": 10.0, "seconds": 40.0}
"""The cost of a count in one byte or two digits, where a programmer would hardly have been so mean."""
_TIE_BREAK = 0.01
"""Among candidates that read alike, the first one listed is taken."""


class Candidate(NamedTuple):
    field: Field
    values: tuple[int | str, ...]
    """What the field reads in each entry that is in use."""
    cost: float
    """The cost of the field's form. What its counts say about play is judged with the whole entry."""


class _Counts(NamedTuple):
    """A place that holds a number in every record."""

    field: Field
    numbers: tuple[int, ...]
    nines: tuple[bool, ...]
    cost: float


class Records:
    """The records of a file, which has the games and the fields of the layout `own`."""

    def __init__(self, records: Sequence[bytes], own: BstLayout) -> None:
        self._records = records
        self._own = own
        self._length = len(records[0])
        self._distinct = tuple(dict.fromkeys(records))

    def game_of(self, index: int) -> str:
        return self._own.games[index // TABLE_SIZE]

    def constant_bytes(self) -> dict[int, int]:
        """Return the bytes that are the same in every record, by their offsets."""
        columns = enumerate(zip(*self._distinct, strict=True))
        return {at: column[0] for at, column in columns if len(set(column)) == 1}

    def possible_uses(self) -> list[tuple[int, ...]]:
        """Return each possible set of entries in use. No real score is all 9s, so the score field tells."""
        uses = {
            used: None
            for counts in self._counts
            for used in [tuple(index for index, nines in enumerate(counts.nines) if not nines)]
            if all(is_possible("score", self.game_of(index), counts.numbers[index]) for index in used)
        }
        return list(uses)

    def candidates(self, name: str, used: tuple[int, ...]) -> list[Candidate]:
        if name == "name":
            return list(self._names(used))
        if name != "date":
            return list(self._numbers(name, used))
        # The first half of a four-digit year is no year.
        dates = list(self._dates(used))
        long = {date.field.at for date in dates if used and date.field.form.endswith("YYYY")}
        return [date for date in dates if date.field.at not in long or date.field.form.endswith("YYYY")]

    def _fields(self, kind: str, widths: Sequence[int]) -> Iterator[Field]:
        return (Field(at, width, kind) for width in widths for at in range(self._length - width + 1))

    def _framed(self, notation: str, rooms: Sequence[int]) -> Iterator[Field]:
        for frame in FRAMES:
            yield from self._fields(frame + notation, [room + bool(frame) for room in rooms])

    def _names(self, used: tuple[int, ...]) -> Iterator[Candidate]:
        room = self._own.fields["name"].width
        # The manual of the version with shorter records is lost, and the length of its names with it.
        shortest = room if self._length == self._own.record else _SHORTEST_OLD_NAME
        rooms = range(room, shortest - 1, -1)
        for field in (*self._framed("text", rooms), *self._fields("nul-text", [shortest])):
            if (cost := names_cost(field, self._records, used)) < inf:
                cost += _TIE_BREAK * (room + 1 - field.width) * (field.kind != "text")
                yield Candidate(field, tuple(field.read_text(self._records[index]) for index in used), cost)

    def _dates(self, used: tuple[int, ...]) -> Iterator[Candidate]:
        for field in self._framed("text", (8, 10)):
            try:
                texts = [_date_in(field, record) for record in self._records]
            except ValueError:
                continue
            if any(re.search(r"99\d\d$", texts[index]) for index in used):
                continue  # That is 1999, and the start of the next field.
            sample = max([texts[index] for index in used] or texts, key=len)
            shape = re.sub(r"\d\d?", "__", sample)
            # Month first, as in Kansas, unless a date rules that out.
            for form in (form for form in DATE_FORMS if re.sub("[MDY]", "_", form) == shape):
                dates = tuple(read_date(texts[index], form) for index in used)
                if len(form) + (field.kind != "text") == field.width and all(map(is_possible_date, dates)):
                    yield Candidate(field._replace(form=form), dates, 0.0)
                    break

    @cached_property
    def _counts(self) -> list[_Counts]:
        fields = [field for kind in INTEGERS for field in self._fields(kind, (2, 4, 1))]
        fields += [field for kind, width in FLOAT_WIDTHS.items() for field in self._fields(kind, [width])]
        fields += [field for kind in DIGITS for field in self._framed(kind, range(1, _MOST_DIGITS + 1))]
        for kind, colons in CLOCKS.items():
            fields += self._framed(kind, [3 * colons + lead for lead in (2, 1, 3)])
        found = []
        for field in fields:
            try:
                read = {record: _count_in(field, record) for record in self._distinct}
            except ValueError:
                continue
            numbers, nines, costs = zip(*(read[record] for record in self._records), strict=True)
            found.append(_Counts(field, numbers, nines, sum(costs)))
        return found

    def _numbers(self, name: str, used: tuple[int, ...]) -> Iterator[Candidate]:
        unused = set(range(len(self._records))).difference(used)
        for field, numbers, nines, cost in self._counts:
            if name != "seconds" and (field.notation in CLOCKS or (cost and field.kind in FLOAT_WIDTHS)):
                continue
            marks = {numbers[index] for index in unused}
            if len(marks) > 1 or not all(nines[index] for index in unused):
                continue
            if name == "score" and (9 in marks or any(nines[index] for index in used)):
                continue
            values = tuple(numbers[index] for index in used)
            if _never_varies(name, values):
                continue
            if all(is_possible(name, self.game_of(index), numbers[index]) for index in used):
                oddness = (field.room - self._own.fields[name].width) ** 2 * (field.notation in DIGITS)
                if field.room < (3 if field.notation in DIGITS else 2):
                    cost += _TOO_NARROW.get(name, 0)
                yield Candidate(field, values, cost + _TIE_BREAK * oddness)


def _never_varies(name: str, values: Sequence[int]) -> bool:
    """Over two tables' worth of games, only a count of nothing stays the same. So may a winner's score."""
    can_stay = name == "score" or (name in ("errors", "cheats_or_piles") and not any(values))
    return len(values) >= 2 * TABLE_SIZE and len(set(values)) == 1 and not can_stay


def _characters(field: Field, record: bytes) -> str:
    """Return the characters of a date or a number, unless stale bytes after them could hide another field."""
    characters, stale = field.split(record)
    if stale.translate(None, b"\0 0123456789-/"):
        raise ValueError("other bytes follow it")
    return characters.decode("ascii")


def _date_in(field: Field, record: bytes) -> str:
    text = _characters(field, record).rstrip(" ")
    if not re.fullmatch(r"[ \d]?\d([-/.])[ \d]?\d\1(19|20|99)?\d\d", text):
        raise ValueError("no date")
    return text.strip().replace(" ", "0")


def _count_in(field: Field, record: bytes) -> tuple[int, bool, float]:
    """Return the number, whether it could mark an unused entry, and the cost of its form."""
    number = field.read_number(record)
    if field.kind in INTEGERS:
        return number, number > 9 and number in _NINES, 0.0
    if field.kind in FLOAT_WIDTHS:
        raw = record[field.at : field.end]
        if not number and any(raw):
            raise ValueError("too small for a count")
        return number, number > 9 and number in _NINES, _FRACTION * (read_float(field.kind, raw) != number)
    text = _characters(field, record)
    nines = not text.strip(" 9:") and (field.room == 1 or len(text.strip()) > 1)
    if field.notation in CLOCKS:
        fits = nines or bool(re.fullmatch(r" *\d+(:[0-5]\d)+ *", text))
    else:
        fits = text == field.digits_text(number)
    if not fits:
        raise ValueError("not written as this kind is")
    return number, nines, 0.0
