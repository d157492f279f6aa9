"""Each place, kind and form that holds a date in every entry that is in use."""

import re
from collections.abc import Iterator, Sequence

from programs.files.scores.bst import dates
from programs.files.scores.bst.fields import BINARY_KINDS, Field
from programs.files.scores.classic.evidence.counts import Counts, characters_in, framed_fields, side_by_side

_YEARS = {f"{year % 100:02}" for year in range(1990, 2040)}
"""Without separators, only a likely year tells a date from other numbers."""


def dates_in(
    records: Sequence[bytes], used: Sequence[int], counts: Sequence[Counts]
) -> Iterator[tuple[Field, tuple[str, ...]]]:
    """Where the day and the month could be either way round, both are given."""
    for field in (*_written(records, used), *(_bare(len(records[0]), counts) if used else ())):
        try:
            found = tuple(_possible(field, records[index]) for index in used)
        except ValueError:
            continue
        yield field._replace(form="" if field.form == dates.OWN_FORM else field.form), found


def _possible(field: Field, record: bytes) -> str:
    date = dates.read_date(field, record)
    if not (date and dates.is_possible_date(date) and (field.form in dates.WRITTEN or date[-2:] in _YEARS)):
        raise ValueError("that is no date")
    if field.form in dates.RUN_TOGETHER and field.kind.endswith("text"):
        characters_in(field, record)
    return date


def _written(records: Sequence[bytes], used: Sequence[int]) -> list[Field]:
    found = []
    for field in framed_fields("text", (8, 10), len(records[0])):
        try:
            texts = [_date_text(field, record) for record in records]
        except ValueError:
            continue
        if any(re.search(r"99\d\d$", texts[index]) for index in used):
            continue  # That is 1999, and the start of the next field.
        shape = re.sub(r"\d\d?", "__", max([texts[index] for index in used] or texts, key=len))
        forms = (form for form in dates.WRITTEN if re.sub("[MDY]", "_", form) == shape)
        found += [
            field._replace(form=form) for form in forms if len(form) + (field.kind != "text") == field.width
        ]
    # The first half of a four-digit year is no year.
    long = {field.at for field in found if used and field.form.endswith("YYYY")}
    return [field for field in found if field.at not in long or field.form.endswith("YYYY")]


def _date_text(field: Field, record: bytes) -> str:
    text = characters_in(field, record).rstrip(" ")
    if not re.fullmatch(r"(?:(?:19|20|99)\d|[ \d])?\d([-/.])[ \d]?\d\1(?:(?:19|20|99)?\d| )?\d", text):
        raise ValueError("that is no date")
    return text.strip().replace(" ", "0")


def _bare(length: int, counts: Sequence[Counts]) -> Iterator[Field]:
    for form in dates.RUN_TOGETHER:
        yield from framed_fields("text", [len(form)], length, form)
        yield from (
            c.field._replace(form=form) for c in counts if c.field.kind in BINARY_KINDS and c.field.width > 2
        )
    yield from (c.field._replace(form=dates.DOS) for c in counts if c.field[1:3] == (2, "unsigned"))
    for field, _ in side_by_side(counts, 3):
        yield from (field._replace(form=form) for form in dates.APART if field.kind in BINARY_KINDS)
