"""A layout: which game and which field lies where in a .BST."""

from collections.abc import Mapping
from typing import NamedTuple

from programs.files.scores.bst.dates import date_bytes
from programs.files.scores.bst.fields import Field
from programs.files.scores.bst.times import APART
from programs.records.scores import TABLE_SIZE, UNUSED_DATE

TEXT_FIELDS = ("name", "date")
FIRST_COUNTS = ("cheats_or_piles", "cheats", "piles")
"""The count that outranks the score has one field, or one for each kind of game."""
BLANK, NINES = FORMS_OF_NO_CHEAT = ("blank", "nines")
"""One of these may stand in place of 0, where a game counts neither cheats nor piles."""


class BstLayout(NamedTuple):
    program: str
    games: tuple[str, ...]
    fields: Mapping[str, Field]
    """The fields, by their names in Entry."""
    unused: bytes
    """A whole unused record. Bytes that no field covers are the same in every record."""
    by_place: bool = False
    """The file has every game's first entry, then every game's second, and so on."""

    @property
    def record(self) -> int:
        """The number of bytes in one entry."""
        return len(self.unused)

    @property
    def size(self) -> int:
        return len(self.games) * TABLE_SIZE * self.record

    def spans_of(self, game: str) -> list[slice]:
        """Return where the game's ten records lie."""
        index, games = self.games.index(game), len(self.games)
        places = (
            place * games + index if self.by_place else index * TABLE_SIZE + place
            for place in range(TABLE_SIZE)
        )
        return [slice(at * self.record, (at + 1) * self.record) for at in places]

    @property
    def dated(self) -> bool:
        return "date" in self.fields


def overwritten(record: bytes, contents: Mapping[Field, bytes]) -> bytes:
    changed = bytearray(record)
    for field, raw in contents.items():
        changed[field.at : field.end] = raw
    return bytes(changed)


def usual_unused(fields: Mapping[str, Field], record: bytes) -> bytes:
    """Return `record` with a blank name, and 9s in every other field."""

    def content(name: str, field: Field) -> bytes:
        if name in TEXT_FIELDS:
            return date_bytes(field, UNUSED_DATE) if name == "date" else field.text_bytes("")
        if field.form in APART:
            return b"".join(part.nines_bytes() for part in field.parts(field.form.count(",") + 1))
        return (
            field.text_bytes(".99".rjust(field.room, "9"))
            if field.kind.endswith("text")
            else field.nines_bytes()
        )

    return overwritten(record, {field: content(name, field) for name, field in fields.items()})
