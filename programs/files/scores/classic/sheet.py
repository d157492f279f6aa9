"""What can be told of a .BST with no layout: which of its records are in use, and where their names lie."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from programs.files.scores.bst.codec import decode_entry
from programs.files.scores.bst.fields import Field
from programs.files.scores.bst.layout import BstLayout
from programs.records.scores import TABLE_SIZE
from vga import from_cp437

_FEWEST_UNUSED, _FEWEST_NUMBERS = 3, 8
_SHORTEST_NAME_FIELD, _STARTS_TRIED = 8, 4
_FEW, _MOSTLY = 0.1, 0.6


class Sheet(NamedTuple):
    records: tuple[bytes, ...]
    used: tuple[int, ...]
    """The indexes of the records that are in use."""
    unused: bytes
    """The record that repeats most. In a full file it is all NULs."""
    name: Field
    numbering: frozenset[int]
    """The offsets that number the games or the places, and so hold no field."""

    def is_read_by(self, layout: BstLayout) -> bool:
        """Return whether the layout reads every entry that is in use, and no other."""
        with suppress(ValueError):
            return self.used == tuple(
                at for at, record in enumerate(self.records) if decode_entry(layout, record)
            )
        return False

    def games_by(self, order: BstLayout) -> dict[int, str]:
        """Return the game of each record in use, table by table."""
        spans = ((span.start // order.record, game) for game in order.games for span in order.spans_of(game))
        return {index: game for index, game in spans if index in self.used}


def sheet_of(data: bytes, own: BstLayout) -> Sheet | None:
    """Return None if no names can be found. `data` is a whole number of records for each game."""
    length = len(data) // (len(own.games) * TABLE_SIZE)
    records = tuple(data[at : at + length] for at in range(0, len(data), length))
    keys = _key_columns(records)
    if not (name := _name_field(records, own.fields["name"].width)):
        return None
    # Stale bytes after a blank name may make unused records differ, so the names are not compared.
    bare = _without(records, keys.union(range(name.at, name.end)))
    repeats = Counter(bare)
    commonest, count = repeats.most_common(1)[0]
    unused = records[bare.index(commonest)] if count >= _FEWEST_UNUSED else bytes(length)
    # Games may mark their unused entries differently, by their scoring, but none gives them a player's name.
    used = tuple(
        index
        for index, record in enumerate(records)
        if repeats[bare[index]] == 1
        or (_is_named(name, record, unused) and (bare[index] != commonest or count < _FEWEST_UNUSED))
    )
    numbering = frozenset(at for at in keys if len({record[at] for record in records}) >= _FEWEST_NUMBERS)
    return Sheet(records, used, unused, name, numbering) if used else None


def _without(records: Sequence[bytes], mask: set[int]) -> list[bytes]:
    kept = [at not in mask for at in range(len(records[0]))]
    return [bytes(compress(record, kept)) for record in records]


def _key_columns(records: Sequence[bytes]) -> set[int]:
    """Return the offsets that only number the game, or the place in its table."""
    keys = set()
    for at, column in enumerate(zip(*records, strict=True)):
        tables = [column[first : first + TABLE_SIZE] for first in range(0, len(column), TABLE_SIZE)]
        if len(set(tables)) == 1 or all(len(set(table)) == 1 for table in tables):
            keys.add(at)
    return keys


def _is_letter(byte: int) -> bool:
    return from_cp437(bytes([byte])).isalpha() and byte < 166  # The Greek letters come after that.


def _is_named(name: Field, record: bytes, unused: bytes) -> bool:
    with suppress(ValueError):
        characters = name.split(record)[0]
        return record[name.at : name.end] != unused[name.at : name.end] and any(map(_is_letter, characters))
    return False


def _name_field(records: Sequence[bytes], room: int) -> Field | None:
    """Names start where most records have letters that follow no letter, and capitals above all."""
    records = [record for record in dict.fromkeys(records) if any(map(_is_letter, record))]
    if not records:
        return None
    length = len(records[0])

    def letters_from(at: int) -> int:
        starts = (
            record for record in records if _is_letter(record[at]) and not (at and _is_letter(record[at - 1]))
        )
        return sum(record[at : at + 1].isupper() + record[at : at + 2].isalpha() for record in starts)

    starts = sorted(range(length - _SHORTEST_NAME_FIELD + 1), key=letters_from, reverse=True)
    for start in starts[:_STARTS_TRIED]:
        for width in range(min(room, length - start), _SHORTEST_NAME_FIELD - 1, -1):
            ways = [Field(start - 1, width + 1, "counted-text")] if start else []
            for field in (*ways, Field(start, width, "text"), Field(start, width, "nul-text")):
                if _holds_names(field, records):
                    return field
    return None


def _holds_names(field: Field, records: Sequence[bytes]) -> bool:
    try:
        names = [name for record in records if (name := field.split(record)[0].rstrip())]
    except ValueError:
        return False
    sound = sum(min(name) >= ord(" ") for name in names)
    lettered = sum(any(map(_is_letter, name)) for name in names)
    runs_on = sum(b"   " in name for name in names)
    is_filled = lettered > _FEW * len(records) or lettered >= _FEWEST_UNUSED
    return is_filled and sound >= (1 - _FEW) * len(names) and runs_on < _MOSTLY * len(names)
