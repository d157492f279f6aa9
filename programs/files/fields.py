"""One field of a .BST record, in each of the forms that a layout can give it."""

import re
from typing import NamedTuple

from vga import from_cp437, to_cp437

TEXT_KINDS = ("text", "nul-text", "counted-text")
NUMBER_KINDS = ("digits", "integer", "clock")


class Field(NamedTuple):
    """Readers raise ValueError, saying what they found."""

    at: int
    width: int
    kind: str
    unused: int | None = None
    """For an integer, what an unused entry holds, if that is not the usual 9s."""

    @property
    def nines(self) -> int:
        """The number in an unused entry."""
        if self.kind == "clock":
            return int("9" * (self.width - 3)) * 60 + 99
        if self.kind == "integer":
            return (99 if self.width == 1 else 9999) if self.unused is None else self.unused
        return int("9" * self.width)

    def fitted(self, number: int) -> int:
        """The nearest real count that the field can hold. It stops one short of all 9s."""
        if self.kind == "clock":
            return min(number, self.nines - 40)  # 99:59
        if self.kind == "integer":
            half = 1 << 8 * self.width - 1
            number = max(-half, min(number, half - 1))
            return number - (number == self.nines)
        return max(-(self.nines // 10), min(number, self.nines - 1))

    def read_text(self, record: bytes) -> str:
        raw = record[self.at : self.at + self.width]
        if self.kind == "counted-text":
            if raw[0] >= self.width:
                raise ValueError(f"a length of {raw[0]}, which overruns it")
            raw = raw[1 : 1 + raw[0]]
        elif self.kind == "nul-text":
            raw = raw.partition(b"\0")[0]
        return from_cp437(raw).strip(" ")

    def text_bytes(self, text: str) -> bytes:
        if self.kind == "counted-text":
            raw = to_cp437(text)[: min(self.width - 1, 255)]
            return bytes((len(raw),)) + raw.ljust(self.width - 1, b"\0")
        return to_cp437(text)[: self.width].ljust(self.width, b" " if self.kind == "text" else b"\0")

    def read_number(self, record: bytes) -> int:
        raw = record[self.at : self.at + self.width]
        if self.kind == "integer":
            return int.from_bytes(raw, "little", signed=True)
        text = from_cp437(raw).strip(" ")
        if self.kind == "digits" and re.fullmatch(r"[-+]?[0-9]+", text):
            return int(text)
        if self.kind == "clock" and (clock := re.fullmatch(r"([0-9]+):([0-9][0-9])", text)):
            return int(clock[1]) * 60 + int(clock[2])
        raise ValueError(f'"{text}", which is not a {"time" if self.kind == "clock" else "number"}')

    def number_bytes(self, number: int) -> bytes:
        """`number` must be `fitted`, or be `nines`."""
        if self.kind == "integer":
            return number.to_bytes(self.width, "little", signed=True)
        if self.kind == "clock":
            minutes, seconds = (number // 60 - 1, 99) if number == self.nines else divmod(number, 60)
            return f"{minutes:0{self.width - 3}}:{seconds:02}".encode()
        return str(number).rjust(self.width).encode()
