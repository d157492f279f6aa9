"""A layout: which game and which field lies where in a .BST."""

from collections.abc import Mapping
from typing import NamedTuple

from programs.files.scores.bst.dates import date_text
from programs.files.scores.bst.fields import Field
from programs.records.scores import TABLE_SIZE, UNUSED_DATE

TEXT_FIELDS = ("name", "date")


class BstLayout(NamedTuple):
    program: str
    games: tuple[str, ...]
    fields: Mapping[str, Field]
    """The fields, by their names in Entry."""
    unused: bytes
    """A whole unused record. Bytes that no field covers are the same in every record."""

    @property
    def record(self) -> int:
        """The number of bytes in one entry."""
        return len(self.unused)

    @property
    def size(self) -> int:
        return len(self.games) * TABLE_SIZE * self.record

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
            return field.text_bytes(date_text(UNUSED_DATE, field.form) if name == "date" else "")
        return field.nines_bytes()

    return overwritten(record, {field: content(name, field) for name, field in fields.items()})
