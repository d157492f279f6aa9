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
_TELLING_WORD = 4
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
    noise: frozenset[int]
    """The offsets that hold anything at all in unused records. No field lies wholly within them."""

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
    named = {index: record for index, record in enumerate(records) if _has_letters(name, record)}
    nameless = [record for index, record in enumerate(records) if index not in named]
    if unused not in named.values() and _share_a_mark(nameless, list(named.values()), name):
        # They are unused then, however much the rest of them differs.
        used, unused = tuple(named), unused if unused in nameless else nameless[0]
    free = [record for index, record in enumerate(records) if index not in used]
    numbering = (at for at in keys if len({record[at] for record in records}) >= _FEWEST_NUMBERS)
    noise = (at for at in range(length) if len({record[at] for record in free}) > TABLE_SIZE)
    return Sheet(records, used, unused, name, frozenset(numbering), frozenset(noise)) if used else None


def _without(records: Sequence[bytes], mask: set[int]) -> list[bytes]:
    kept = [at not in mask for at in range(len(records[0]))]
    return [bytes(compress(record, kept)) for record in records]


def _share_a_mark(nameless: Sequence[bytes], named: Sequence[bytes], name: Field) -> bool:
    """Return whether the nameless records all have a byte that no named one has, such as one of their 9s."""
    offsets = (at for at in range(len(named[0])) if not name.at <= at < name.end)
    return len(nameless) >= TABLE_SIZE and any(
        all(record[at] == nameless[0][at] for record in nameless)
        and all(record[at] != nameless[0][at] for record in named)
        for at in offsets
    )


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


def _has_letters(name: Field, record: bytes) -> bool:
    with suppress(ValueError):
        return any(map(_is_letter, name.split(record)[0]))
    return False


def _is_named(name: Field, record: bytes, unused: bytes) -> bool:
    return record[name.at : name.end] != unused[name.at : name.end] and _has_letters(name, record)


def _ends_in_word(before: bytes) -> bool:
    """A surname follows a word and one space."""
    return any(map(_is_letter, before.removesuffix(b" ")[-1:]))


def _word_weight(start: bytes) -> int:
    """A 99 is the letter c, so a letter that repeats is not a word."""
    lengths = range(2, len(start) + 1)
    return start[:1].isupper() + sum(n for n in lengths if start[:n].isalpha() and len(set(start[:n])) > 1)


def _name_field(records: Sequence[bytes], room: int) -> Field | None:
    """Names start where most records have the start of a word, with a capital above all."""
    records = [record for record in dict.fromkeys(records) if any(map(_is_letter, record))]
    if not records:
        return None
    length = len(records[0])

    def letters_from(at: int) -> int:
        starts = (record for record in records if _is_letter(record[at]) and not _ends_in_word(record[:at]))
        return sum(_word_weight(record[at : at + _TELLING_WORD]) for record in starts)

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
        parts = [field.split(record) for record in records]
    except ValueError:
        return False
    names = [name.rstrip() for name, _ in parts if name.rstrip()]
    # The byte before the names is no length if it cuts every one of them short.
    if field.kind == "counted-text" and all(stale[:1].isalpha() for name, stale in parts if name):
        return False
    sound = sum(min(name) >= ord(" ") for name in names)
    lettered = sum(any(map(_is_letter, name)) for name in names)
    runs_on = sum(b"   " in name for name in names)
    is_filled = lettered > _FEW * len(records) or lettered >= _FEWEST_UNUSED
    return is_filled and sound >= (1 - _FEW) * len(names) and runs_on < _MOSTLY * len(names)
