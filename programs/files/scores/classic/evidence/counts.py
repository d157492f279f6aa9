"""Each place and kind that holds a number in every record, whichever field that may be."""

import re
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from programs.files.scores.bst.fields import CLOCKS, DIGITS, FRAMES, INTEGERS, Field
from programs.files.scores.bst.floats import FLOAT_WIDTHS, read_float
from programs.files.scores.bst.times import APART, read_time

NO_NUMBER = -(10**9)
"""This stands for a field that is blank."""
_MOST_DIGITS = 8
_NINES = frozenset(10**digits - 1 for digits in range(1, _MOST_DIGITS + 1))
_FRACTION = 5.0
_WIDEST_SECONDS = 3
"""Nobody would give more digits to a number below 60."""


class Counts(NamedTuple):
    field: Field
    numbers: tuple[int, ...]
    nines: tuple[bool, ...]
    """Whether each number could mark an unused entry."""
    cost: float


def fields_of(kind: str, widths: Sequence[int], length: int, form: str = "") -> Iterator[Field]:
    return (Field(at, width, kind, form) for width in widths for at in range(length - width + 1))


def framed_fields(notation: str, rooms: Sequence[int], length: int, form: str = "") -> Iterator[Field]:
    for frame in FRAMES:
        yield from fields_of(frame + notation, [room + bool(frame) for room in rooms], length, form)


def counts_in(records: Sequence[bytes]) -> list[Counts]:
    length, distinct = len(records[0]), tuple(dict.fromkeys(records))
    fields = [field for kind in INTEGERS for field in fields_of(kind, (2, 4, 1), length)]
    fields += [field for kind, width in FLOAT_WIDTHS.items() for field in fields_of(kind, [width], length)]
    fields += [field for kind in DIGITS for field in framed_fields(kind, range(1, _MOST_DIGITS + 1), length)]
    for kind, colons in CLOCKS.items():
        fields += framed_fields(kind, [3 * colons + lead for lead in (2, 1, 3)], length)
    found = []
    for field in fields:
        try:
            read = {record: _count_in(field, record) for record in distinct}
        except ValueError:
            continue
        numbers, nines, costs = zip(*(read[record] for record in records), strict=True)
        if set(numbers) != {NO_NUMBER}:
            found.append(Counts(field, numbers, nines, sum(costs)))
    return found


def hides_nothing(field: Field, records: Sequence[bytes]) -> bool:
    """Return whether only padding follows the field's characters, and so no other field is within it."""
    return not any(field.split(record)[1].strip(b"\0 9") for record in records)


def side_by_side(counts: Sequence[Counts], how_many: int) -> Iterator[tuple[Field, list[Counts]]]:
    """Yield each field that is so many numbers of one kind, with those numbers."""
    by_field = {found.field: found for found in counts if not found.cost and NO_NUMBER not in found.numbers}
    for at, width, kind, _ in by_field:
        is_digits = kind in DIGITS
        for whole in {width * how_many, *([(width - 1) * how_many + 1] if is_digits and width > 2 else ())}:
            parts = Field(at, whole, kind).parts(how_many)
            if not kind.endswith("clock") and all(part in by_field for part in parts):
                yield Field(at, whole, kind), [by_field[part] for part in parts]


def times_in(records: Sequence[bytes], counts: Sequence[Counts]) -> Iterator[Counts]:
    """Yield the places whose time is not one whole number: it is in parts, or has a fraction."""
    for form in APART:
        for field, parts in side_by_side(counts, form.count(",") + 1):
            if field.kind in DIGITS and parts[-1].field.width > _WIDEST_SECONDS:
                continue
            nines = tuple(map(all, zip(*(part.nines for part in parts), strict=True)))
            yield from _times(field._replace(form=form), records, nines)
    for found in counts:
        if found.cost and found.field.kind in FLOAT_WIDTHS:
            yield from _times(found.field._replace(form="M.SS"), records, found.nines)
            # Sixty times as many seconds fit between two such numbers, so each is that much more likely.
            cost = found.cost - log(60) * found.nines.count(False)
            for minutes in _times(found.field._replace(form="minutes"), records, found.nines):
                yield minutes._replace(cost=cost)
    for field in framed_fields("text", (5, 6), len(records[0]), "M.SS"):
        if all(b"." in record[field.at : field.end] for record in records):
            yield from _times(
                field, records, tuple(b"9.99" in record[field.at : field.end] for record in records)
            )


def _times(field: Field, records: Sequence[bytes], nines: tuple[bool, ...]) -> Iterator[Counts]:
    try:
        numbers = [
            NO_NUMBER if is_nines else read_time(field, r) for r, is_nines in zip(records, nines, strict=True)
        ]
    except ValueError:
        return
    yield Counts(field, tuple(numbers), nines, 0.0)


def characters_in(field: Field, record: bytes) -> str:
    """Return the characters of a date or a number, unless stale bytes after them could hide another field."""
    characters, stale = field.split(record)
    if stale.translate(None, b"\0 0123456789-/"):
        raise ValueError("other bytes follow it")
    return characters.decode("ascii")


def _count_in(field: Field, record: bytes) -> tuple[int, bool, float]:
    """Return the number, whether it could mark an unused entry, and the cost of its form."""
    if field.kind in INTEGERS:
        number = field.read_number(record)
        return number, number > 9 and number in _NINES, 0.0
    if field.kind in FLOAT_WIDTHS:
        number, raw = field.read_number(record), record[field.at : field.end]
        exact = read_float(field.kind, raw)
        if any(raw) and abs(exact) < 0.01:
            raise ValueError("too small for a count")
        return number, number > 9 and number in _NINES, _FRACTION * (exact != number)
    text = characters_in(field, record)
    if not text.strip(" ") and field.notation in DIGITS and field.kind != "nul-" + field.notation:
        return NO_NUMBER, False, 0.0
    number, nines = (
        field.read_number(record),
        not text.strip(" 9:") and (field.room == 1 or len(text.strip()) > 1),
    )
    if field.notation in CLOCKS:
        fits = nines or bool(re.fullmatch(r" *\d+(:[0-5]\d)+ *", text))
    else:
        fits = text in (field.digits_text(number), "9" * field.room)
    if not fits:
        raise ValueError("not written as this kind is")
    return number, nines, 0.0
