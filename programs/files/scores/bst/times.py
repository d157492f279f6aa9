"""The time of an entry. In memory it is whole seconds; a field's form says what its number stands for."""

import re

from programs.files.scores.bst.fields import TEXT_KINDS, Field
from programs.files.scores.bst.floats import FLOAT_WIDTHS, float_bytes, read_float

PER_SECOND = {"tenths": 10, "ticks": 1193182 / 65536, "hundredths": 100, "milliseconds": 1000}
"""The PC's timer ticks about 18.2 times a second."""
PACKED = {"MMSS": 1, "HHMMSS": 2}
"""The forms that are a clock's digits without its colons, each with the number of colons that it leaves out.
"""
APART = ("M,S", "H,M,S")
"""A time in one of these forms is several numbers side by side."""
FRACTIONAL = ("M.SS", "minutes")
TIME_FORMS = (*PER_SECOND, *PACKED, *APART, *FRACTIONAL)


def seconds_in(number: int, form: str) -> int:
    """Return what a field's whole number stands for. Raises ValueError."""
    if form in PACKED:
        rest, last = divmod(number, 100)
        return _from_parts([*divmod(rest, 100), last] if PACKED[form] > 1 else [rest, last])
    return int(number / PER_SECOND.get(form, 1))


def read_time(field: Field, record: bytes) -> int:
    if field.form in APART:
        return _from_parts([part.read_number(record) for part in field.parts(field.form.count(",") + 1)])
    if field.form not in FRACTIONAL:
        return seconds_in(field.read_number(record), field.form)
    minutes = _read_fraction(field, record)
    if field.form == "minutes":
        return int(60 * minutes + 0.01)  # A float may fall just short of a whole second.
    if abs(100 * minutes - round(100 * minutes)) > 0.01:
        raise ValueError(f"{minutes:g}, which is not M.SS")
    return seconds_in(round(100 * minutes), "MMSS")


def time_bytes(field: Field, seconds: int) -> bytes:
    form, (minutes, second) = field.form, divmod(seconds, 60)
    parts = [*divmod(minutes, 60), second] if form.startswith("H") else [minutes, second]
    if form in APART:
        return b"".join(map(Field.number_bytes, field.parts(len(parts)), parts))
    if form in PACKED:
        packed = sum(part * 100**power for power, part in enumerate(reversed(parts)))
        fitting = field._replace(at=0).read_number(field.number_bytes(packed))
        # The largest number that fits the field may not be a valid time.
        return field.number_bytes(packed if fitting == packed else max(0, fitting // 10000 - 1) * 10000 + 959)
    if form not in FRACTIONAL:
        return field.number_bytes(-int(-seconds * PER_SECOND.get(form, 1) // 1))
    if field.kind in FLOAT_WIDTHS:
        return float_bytes(field.kind, seconds / 60 if form == "minutes" else minutes + second / 100)
    text = f"{min(minutes, 10 ** (field.room - 3) - 2)}.{second:02}"
    return field.text_bytes(text.rjust(field.room) if field.kind == "text" else text)


def _from_parts(parts: list[int]) -> int:
    if not all(0 <= part < 60 for part in parts[1:]):
        raise ValueError(f"{':'.join(map(str, parts))}, which is not a time")
    return sum(part * int(60**power) for power, part in enumerate(reversed(parts)))


def _read_fraction(field: Field, record: bytes) -> float:
    if field.kind in TEXT_KINDS:
        if not re.fullmatch(r"[0-9]*\.[0-9][0-9]", text := field.read_text(record)):
            raise ValueError(f'"{text}", which is not M.SS')
        return float(text)
    field.read_number(record)  # This raises if the number is not a count.
    return read_float(field.kind, record[field.at : field.end])
