"""Best Scores Tables to .BST bytes and back, by a layout."""

from collections.abc import Iterator
from typing import Any

from programs.files.scores.bst.dates import date_text, read_date
from programs.files.scores.bst.fields import Field
from programs.files.scores.bst.layout import TEXT_FIELDS, BstLayout, overwritten
from programs.files.scores.classic import catalogue
from programs.files.store.disk import FileError
from programs.games.menus import GAMES
from programs.records.scores import TABLE_SIZE, Entry, ScoreTable, Tables, ranked


class Misfit(FileError):
    """A file does not fit a layout."""

    def __init__(self, cause: str, next_step: str = "") -> None:
        super().__init__(cause)
        self.next_step = next_step


def encode(layout: BstLayout, tables: Tables) -> bytes:
    return with_tables(layout, layout.unused * TABLE_SIZE * len(layout.games), tables)


def with_tables(layout: BstLayout, data: bytes, tables: Tables) -> bytes:
    """Return `data` with these tables in place of its own. Every record that stays keeps its bytes."""
    changed = bytearray(data)
    for game in tables.keys() & layout.games:
        old = [(decode_entry(layout, record), record) for record in records_of(layout, data, game)]
        records = []
        for entry in (*tables[game], *[None] * TABLE_SIZE)[:TABLE_SIZE]:
            index = next((index for index, (held, _) in enumerate(old) if held == entry), None)
            records.append(encode_entry(layout, entry) if index is None else old.pop(index)[1])
        changed[_span_of(layout, game)] = b"".join(records)
    return bytes(changed)


def encode_entry(layout: BstLayout, entry: Entry | None) -> bytes:
    """Encode an entry, or with None an unused one.

    A name or a count that is too large for its field is cut.
    """
    if entry is None:
        return layout.unused

    def content(name: str, field: Field) -> bytes:
        if name in TEXT_FIELDS:
            return field.text_bytes(date_text(entry.date, field.form) if name == "date" else entry.name)
        return field.number_bytes(getattr(entry, name))

    return overwritten(layout.unused, {field: content(name, field) for name, field in layout.fields.items()})


def decode_entry(layout: BstLayout, record: bytes) -> Entry | None:
    """Return None for an unused entry. Raises ValueError, naming the field at fault."""
    if record == layout.unused:
        return None
    counts = {name: field for name, field in layout.fields.items() if name not in TEXT_FIELDS}
    values: dict[str, Any] = {name: _read(name, field, record) for name, field in counts.items()}
    if all(values[name] == field.read_number(layout.unused) for name, field in counts.items()):
        return None
    for name, count in values.items():
        if count < 0 and name != "score":
            raise ValueError(f"its {name} field has {count}, which is below zero")
    values |= {
        name: _read(name, field, record) for name, field in layout.fields.items() if name not in counts
    }
    return Entry(**values)


def _read(name: str, field: Field, record: bytes) -> int | str:
    try:
        if name not in TEXT_FIELDS:
            return field.read_number(record)
        text = field.read_text(record)
        return read_date(text, field.form) if text and name == "date" else text
    except ValueError as error:
        raise ValueError(f"its {name} field has {error}") from error


def as_stored(layout: BstLayout, entry: Entry) -> Entry:
    """Return the entry as it would come back from a file."""
    return decode_entry(layout, encode_entry(layout, entry)) or entry


def _span_of(layout: BstLayout, game: str) -> slice:
    length = TABLE_SIZE * layout.record
    return slice(layout.games.index(game) * length, (layout.games.index(game) + 1) * length)


def records_of(layout: BstLayout, data: bytes, game: str) -> Iterator[bytes]:
    span = _span_of(layout, game)
    return (data[at : at + layout.record] for at in range(span.start, span.stop, layout.record))


def decode_table(layout: BstLayout, data: bytes, game: str) -> ScoreTable:
    """Return one game's table, from data of the right size. Raises ValueError, naming the entry at fault."""
    entries = []
    for place, record in enumerate(records_of(layout, data, game), 1):
        try:
            entries.append(decode_entry(layout, record))
        except ValueError as error:
            raise ValueError(f"in entry {place} of {GAMES[game].title}, {error}") from error
    return ranked(game, filter(None, entries))


def decode(layout: BstLayout, data: bytes, name: str) -> Tables:
    """Raises Misfit, which calls the file `name`."""
    known = catalogue.identify(data)
    if not catalogue.has_size(data, layout.size):
        raise _wrong_size(layout, data, name, known)
    try:
        return {game: decode_table(layout, data, game) for game in layout.games}
    except ValueError as error:
        if known and known.size != layout.size and len(data) > layout.size:
            # It is a shorter file, padded past our size.
            raise _wrong_size(layout, data, name, known) from error
        raise Misfit(f"{name} is damaged or has another layout: {error}", _DESCRIBE_IT) from error


_DESCRIBE_IT = "see --inspect, and describe it with --layout"


def _wrong_size(layout: BstLayout, data: bytes, name: str, known: catalogue.KnownFile | None) -> Misfit:
    if not data:
        return Misfit(f"{name} is empty", "look for another copy")
    if known and not known.record:
        return Misfit(
            f"{name} has the size of {known.name}, which holds settings and no scores",
            f"look for {known.program}.BST beside it",
        )
    if known and known.program != layout.program:
        return Misfit(f"{name} has the size of {known.program}'s scores, so give it to {known.program}")
    if known and not known.current:
        return Misfit(f"{name} has the size of an older version's file, {known}", _DESCRIBE_IT)
    sizes = f"it has {len(data)} bytes, and the layout has {layout.size}"
    if len(data) < layout.size:
        return Misfit(f"{name} is cut short: {sizes}", "look for a whole copy")
    return Misfit(f"{name} is too long: {sizes}", "check that it is a .BST, and was copied as binary")
