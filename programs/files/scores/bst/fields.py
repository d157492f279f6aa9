"""One field of a .BST record, as text or as a number of any kind that a layout can give it."""

import math
import re
from typing import NamedTuple

from programs.files.scores.bst.floats import FLOAT_WIDTHS, float_bytes, read_float
from vga import from_cp437, to_cp437

FRAMES = ("", "nul-", "counted-")
"""Characters lie in a field padded with spaces, ended by a NUL, or after a length byte."""
DIGITS = {"digits": ">", "left-digits": "<", "zero-digits": "0", "basic-digits": "< "}
"""Each notation in digits has an alignment, as `format` writes it. BASIC leaves a space for the sign."""
CLOCKS = {"clock": 1, "hour-clock": 2}
"""The notations for a time, each with its number of colons."""
INTEGERS = ("integer", "unsigned")

TEXT_KINDS = tuple(frame + "text" for frame in FRAMES)
BINARY_KINDS = (*INTEGERS, *FLOAT_WIDTHS)
NUMBER_KINDS = (*(frame + notation for frame in FRAMES for notation in (*DIGITS, *CLOCKS)), *BINARY_KINDS)
_LARGEST_EXACT_FLOAT = 1 << 24


class Field(NamedTuple):
    """One field of a record. Its readers raise ValueError, saying what they found."""

    at: int
    width: int
    kind: str
    form: str = ""
    """The form of a date or a time, or what is stored where a game has no Cheat.

    See dates.py and times.py.
    """

    @property
    def end(self) -> int:
        return self.at + self.width

    @property
    def notation(self) -> str:
        """The kind without its frame."""
        return self.kind.removeprefix("nul-").removeprefix("counted-")

    @property
    def room(self) -> int:
        """How many characters the field holds.

        Text may fill it and go without its NUL, but a number may not.
        """
        return self.width if self.kind in (self.notation, "nul-text") else min(self.width - 1, 255)

    def parts(self, count: int) -> list["Field"]:
        """Cut the field into numbers side by side. The first gets any odd bytes."""
        width = self.width // count
        first = Field(self.at, self.width - width * (count - 1), self.kind)
        return [first, *(Field(first.end + width * n, width, self.kind) for n in range(count - 1))]

    def split(self, record: bytes) -> tuple[bytes, bytes]:
        """Return the field's characters, and the stale bytes after their end."""
        raw = record[self.at : self.end]
        if self.kind.startswith("counted-"):
            if raw[0] >= self.width:
                raise ValueError(f"a length of {raw[0]}, which overruns it")
            return raw[1 : 1 + raw[0]], raw[1 + raw[0] :]
        if self.kind.startswith("nul-"):
            characters, _, stale = raw.partition(b"\0")
            return characters, stale
        return raw, b""

    def read_text(self, record: bytes) -> str:
        return from_cp437(self.split(record)[0]).strip(" ")

    def text_bytes(self, text: str) -> bytes:
        raw = to_cp437(text)[: self.room]
        if self.kind.startswith("counted-"):
            raw = bytes((len(raw),)) + raw
        return raw.ljust(self.width, b" " if self.kind == self.notation else b"\0")

    def read_number(self, record: bytes) -> int:
        if self.kind in INTEGERS:
            return int.from_bytes(record[self.at : self.end], "little", signed=self.kind == "integer")
        if self.kind in FLOAT_WIDTHS:
            if not abs(number := read_float(self.kind, record[self.at : self.end])) <= _LARGEST_EXACT_FLOAT:
                raise ValueError(f"{number:g}, which is no count")
            return math.trunc(number)
        text, colons = self.read_text(record), CLOCKS.get(self.notation, 0)
        if not re.fullmatch("[0-9]+" + ":[0-9][0-9]" * colons if colons else "[-+]?[0-9]+", text):
            raise ValueError(f'"{text}", which is not a {"time" if colons else "number"}')
        return sum(int(part) * 60**power for power, part in enumerate(reversed(text.split(":"))))

    def number_bytes(self, number: int) -> bytes:
        """A number that is too large for the field is written as the nearest that fits."""
        if self.kind in INTEGERS:
            signed = self.kind == "integer"
            limit = 1 << 8 * self.width - signed
            return max(-limit * signed, min(number, limit - 1)).to_bytes(self.width, "little", signed=signed)
        if self.kind in FLOAT_WIDTHS:
            return float_bytes(self.kind, max(-_LARGEST_EXACT_FLOAT, min(number, _LARGEST_EXACT_FLOAT)))
        if colons := CLOCKS.get(self.notation):
            lead = self.room - 3 * colons
            first, rest = divmod(min(number, 10**lead * 60**colons - 1), 60**colons)
            parts = divmod(rest, 60)[-colons:]
            return self.text_bytes(f"{first:0{lead}}" + "".join(f":{part:02}" for part in parts))
        nines = 10**self.room - 1
        largest = nines // 10 if self.notation == "basic-digits" else nines - 1
        return self.text_bytes(self.digits_text(max(-(nines // 10), min(number, largest))))

    def digits_text(self, number: int) -> str:
        aligned = format(number, f"{DIGITS[self.notation]}{self.room}")
        return aligned if self.kind == self.notation else aligned.rstrip()

    def nines_bytes(self) -> bytes:
        """Return what a count usually holds in an unused entry."""
        if self.kind in BINARY_KINDS:
            return self.number_bytes(99 if self.width == 1 else 9999)
        tail = ":99" * CLOCKS.get(self.notation, 0)
        return self.text_bytes(tail.rjust(self.room, "9"))
