"""Best Scores Tables to .BST bytes and back, by a layout."""

import re
from collections.abc import Iterator
from typing import Any

from programs.files import catalogue
from programs.files.disk import FileError
from programs.files.layout import TEXT_FIELDS, BstLayout
from programs.files.scores import TABLE_SIZE, Entry, ScoreTable, Tables, ranked
from programs.games.menus import GAMES

_UNUSED_DATE = "99/99/99"


def encode(layout: BstLayout, tables: Tables) -> bytes:
    rows = ((*tables.get(game, ()), *[None] * TABLE_SIZE)[:TABLE_SIZE] for game in layout.games)
    return b"".join(encode_entry(layout, entry) for row in rows for entry in row)


def encode_entry(layout: BstLayout, entry: Entry | None) -> bytes:
    """None is an unused entry. A name too long for its field is cut, and a count too large stops short."""
    record = bytearray(layout.record)
    for name, field in layout.fields.items():
        if name in TEXT_FIELDS:
            raw = field.text_bytes(getattr(entry or Entry(date=_UNUSED_DATE), name))
        else:
            raw = field.number_bytes(field.fitted(getattr(entry, name)) if entry else field.nines)
        record[field.at : field.at + field.width] = raw
    return bytes(record)


def decode_entry(layout: BstLayout, record: bytes) -> Entry | None:
    """None for an unused entry. Raises ValueError, naming the field at fault."""
    values: dict[str, Any] = {}
    for name, field in layout.fields.items():
        try:
            values[name] = field.read_text(record) if name in TEXT_FIELDS else field.read_number(record)
        except ValueError as error:
            raise ValueError(f"its {name} field has {error}") from error
    counts = [name for name in values if name not in TEXT_FIELDS]
    if all(values[name] == layout.fields[name].nines for name in counts):
        return None
    for name in counts:
        if values[name] < 0 and name != "score":
            raise ValueError(f"its {name} field has {values[name]}, which is below zero")
        values[name] = layout.fields[name].fitted(values[name])
    if date := values.get("date"):
        parts = re.fullmatch(r"([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+(?:19|20)?([0-9]{2})", date)
        if not parts:
            raise ValueError(f'its date field has "{date}", which is not MM/DD/YY')
        values["date"] = "/".join(part.zfill(2) for part in parts.groups())
    return Entry(**values)


def as_stored(layout: BstLayout, entry: Entry) -> Entry:
    """The entry as it would come back from a file."""
    return decode_entry(layout, encode_entry(layout, entry)) or entry


def records_of(layout: BstLayout, data: bytes, game: str) -> Iterator[bytes]:
    start = layout.games.index(game) * TABLE_SIZE * layout.record
    for at in range(start, start + TABLE_SIZE * layout.record, layout.record):
        yield data[at : at + layout.record]


def decode_table(layout: BstLayout, data: bytes, game: str) -> ScoreTable:
    """One game's table, from data of the right size. Raises ValueError, naming the entry at fault."""
    entries = []
    for place, record in enumerate(records_of(layout, data, game), 1):
        try:
            entries.append(decode_entry(layout, record))
        except ValueError as error:
            raise ValueError(f"in entry {place} of {GAMES[game].title}, {error}") from error
    return ranked(game, filter(None, entries))


def decode(layout: BstLayout, data: bytes, name: str) -> Tables:
    """Raises FileError, which calls the file `name`."""
    known = catalogue.identify(data)
    misfit = f"{name} {_wrong_size(layout, data, known)}"
    if not catalogue.has_size(data, layout.size):
        raise FileError(misfit)
    try:
        return {game: decode_table(layout, data, game) for game in layout.games}
    except ValueError as error:
        if known and known.size != layout.size and len(data) > layout.size:
            raise FileError(misfit) from error  # a shorter file, padded past our size
        raise FileError(f"{name} is damaged or has another layout: {error}") from error


def _wrong_size(layout: BstLayout, data: bytes, known: catalogue.KnownFile | None) -> str:
    if not data:
        return "is empty"
    if known and not known.record:
        return f"has the size of {known.name}, which holds settings and no scores"
    if known and known.program != layout.program:
        return f"has the size of {known.program}'s scores, so give it to {known.program}"
    if known and not known.current:
        return f"has the size of an older version's file, {known}"
    fault = "is cut short" if len(data) < layout.size else "is too long"
    return f"{fault}: it has {len(data)} bytes, and the layout has {layout.size}"
