"""Best Scores Tables to .BST bytes and back, by a layout."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from programs.cards.game import RankedFirst
from programs.files.scores.bst.dates import date_bytes, read_date
from programs.files.scores.bst.fields import BINARY_KINDS, Field
from programs.files.scores.bst.layout import BLANK, FIRST_COUNTS, NINES, TEXT_FIELDS, BstLayout, overwritten
from programs.files.scores.bst.times import read_time, time_bytes
from programs.files.scores.classic import catalogue
from programs.files.store.disk import FileError
from programs.games.menus import GAMES
from programs.records.scores import TABLE_SIZE, Entry, ScoreTable, Tables, ranked

_ENOUGH_COUNTS = 2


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
        for span, entry in zip(layout.spans_of(game), (*tables[game], *[None] * TABLE_SIZE), strict=False):
            index = next((index for index, (held, _) in enumerate(old) if held == entry), None)
            changed[span] = encode_entry(layout, entry, game) if index is None else old.pop(index)[1]
    return bytes(changed)


def encode_entry(layout: BstLayout, entry: Entry | None, game: str | None = None) -> bytes:
    """Encode an entry, or with None an unused one.

    A name or a count that is too large for its field is cut.
    """
    if entry is None:
        return layout.unused

    def content(name: str, field: Field) -> bytes:
        if name in TEXT_FIELDS:
            return date_bytes(field, entry.date) if name == "date" else field.text_bytes(entry.name)
        if name == "seconds":
            return time_bytes(field, entry.seconds)
        if field.form and game and not GAMES[game].ranked_first:
            return field.text_bytes("") if field.form == BLANK else layout.unused[field.at : field.end]
        if name in FIRST_COUNTS:
            kind = GAMES[game].ranked_first if game else RankedFirst.CHEAT
            is_others = {"cheats", "piles"} <= layout.fields.keys() and (name == "cheats") != (
                kind is RankedFirst.CHEAT
            )
            return field.number_bytes(0 if is_others else entry.cheats_or_piles)
        return field.number_bytes(getattr(entry, name))

    return overwritten(layout.unused, {field: content(name, field) for name, field in layout.fields.items()})


def decode_entry(layout: BstLayout, record: bytes) -> Entry | None:
    """Return None for an unused entry. Raises ValueError, naming the field at fault."""
    counts = {name: field for name, field in layout.fields.items() if name not in TEXT_FIELDS}
    if record == layout.unused or _is_unused(layout, counts, record):
        return None
    values: dict[str, Any] = {name: read_field(layout, name, record) for name in counts | dict(layout.fields)}
    for name in counts.keys() - {"score"}:
        if values[name] < 0:
            raise ValueError(f"its {name} field has {values[name]}, which is below zero")
    first = sum(values.pop(name, 0) for name in FIRST_COUNTS)
    return Entry(**values, cheats_or_piles=first)


def _is_unused(layout: BstLayout, counts: dict[str, Field], record: bytes) -> bool:
    """With few counts to go by, a real entry may have those of an unused one, so then its name decides."""
    alike = [_is_as_unused(layout, field, record) for name, field in counts.items() if name != "score"]
    name, score = layout.fields["name"], counts.get("score")
    is_score_alike = not score or _is_as_unused(layout, score, record)
    is_nameless = _has_same_characters(layout, name, record)
    if len(alike) < _ENOUGH_COUNTS:
        return is_nameless and is_score_alike and all(alike)
    # An unused entry's time may never have been set.
    if (
        is_nameless
        and is_score_alike
        and "moves" in counts
        and _is_as_unused(layout, counts["moves"], record)
    ):
        return True
    # An unused entry may have the worst score of its own game.
    if all(alike) and is_nameless and "moves" in counts and not is_score_alike:
        read_field(layout, "score", record)  # A score that can't be read is damage, and raises.
        return True
    return all(alike) and is_score_alike


def _has_same_characters(layout: BstLayout, field: Field, record: bytes) -> bool:
    with suppress(ValueError):
        return field.split(record)[0] == field.split(layout.unused)[0]
    return record[field.at : field.end] == layout.unused[field.at : field.end]


def _is_as_unused(layout: BstLayout, field: Field, record: bytes) -> bool:
    if _has_same_characters(layout, field, record):
        return True
    with suppress(ValueError):
        return not field.form.count(",") and field.read_number(record) == field.read_number(layout.unused)
    return False


def read_field(layout: BstLayout, name: str, record: bytes) -> int | str:
    field = layout.fields[name]
    try:
        if name in TEXT_FIELDS:
            return read_date(field, record) if name == "date" else field.read_text(record)
        if name == "seconds":
            return read_time(field, record)
        is_of_one_kind = name in ("cheats", "piles")
        may_be_blank = field.form == BLANK or (is_of_one_kind and field.kind not in BINARY_KINDS)
        if may_be_blank and not field.read_text(record):
            return 0
        is_nines = field.form == NINES or is_of_one_kind
        return 0 if is_nines and _is_as_unused(layout, field, record) else field.read_number(record)
    except ValueError as error:
        raise ValueError(f"its {name} field has {error}") from error


def as_stored(layout: BstLayout, entry: Entry) -> Entry:
    """Return the entry as it would come back from a file."""
    return decode_entry(layout, encode_entry(layout, entry)) or entry


def records_of(layout: BstLayout, data: bytes, game: str) -> Iterator[bytes]:
    return (data[span] for span in layout.spans_of(game))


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
            # This is a file of a shorter layout, whose padding makes it as long as ours.
            raise _wrong_size(layout, data, name, known) from error
        raise Misfit(f"{name} is damaged or has another layout: {error}", "look for another copy") from error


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
        return Misfit(
            f"{name} has the size of an older version's file, {known}, but no names can be found in it"
        )
    sizes = f"it has {len(data)} bytes, and the layout has {layout.size}"
    if len(data) < layout.size:
        return Misfit(f"{name} is cut short: {sizes}", "look for a whole copy")
    return Misfit(f"{name} is too long: {sizes}", "check that it is a .BST, and was copied as binary")
