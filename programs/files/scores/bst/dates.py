"""The date of an entry. In memory it is MM/DD/YY; a field's form says how it lies in a file."""

import re

from programs.files.scores.bst.fields import TEXT_KINDS, Field
from programs.records.scores import UNUSED_DATE

OWN_FORM = "MM/DD/YY"
_ORDERS = [
    order for year in ("YY", "YYYY") for order in (("MM", "DD", year), ("DD", "MM", year), (year, "MM", "DD"))
]
WRITTEN = tuple(separator.join(order) for separator in "/-." for order in _ORDERS)
RUN_TOGETHER = tuple("".join(order) for order in _ORDERS)
"""A date in one of these forms may be stored as text, or as one number."""
APART = tuple(",".join(order) for order in _ORDERS)
"""A date in one of these forms is three numbers side by side."""
DOS = "DOS"
"""DOS packs the years since 1980, the month and the day into 16 bits."""
DATE_FORMS = (*WRITTEN, *RUN_TOGETHER, *APART, DOS)
_FIRST_YEAR = 80
"""DOS knew no year before 1980."""


def read_date(field: Field, record: bytes) -> str:
    """Return MM/DD/YY, or nothing for a blank field. Raises ValueError, saying what was found."""
    form = field.form or OWN_FORM
    if form == DOS:
        packed = field.read_number(record)
        return f"{packed >> 5 & 15:02}/{packed & 31:02}/{((packed >> 9) + _FIRST_YEAR) % 100:02}"
    if form in APART:
        text = ",".join(str(part.read_number(record)) for part in field.parts(3))
    elif field.kind not in TEXT_KINDS:
        text = str(field.read_number(record)).zfill(len(form))
    elif not (text := field.read_text(record)):
        return ""
    # Where separators part the numbers, any separator and either length of year will do.
    year = "(?:19|20|99)?(?P<YY>[0-9]{2})" if form in WRITTEN else "(?:19|20|99)(?P<YY>[0-9]{2})"
    digits = "[0-9]{2}" if form in RUN_TOGETHER else "[0-9]{1,2}"
    order = re.findall("YYYY|YY|MM|DD", form)
    patterns = [
        year if part == "YYYY" or (part == "YY" and form in WRITTEN) else f"(?P<{part}>{digits})"
        for part in order
    ]
    if not (found := re.fullmatch(("" if form in RUN_TOGETHER else "[-/., ]+").join(patterns), text)):
        raise ValueError(f'"{text}", which is not {form}')
    return "/".join(found[part].zfill(2) for part in ("MM", "DD", "YY"))


def date_bytes(field: Field, date: str) -> bytes:
    if not date and field.kind in TEXT_KINDS:
        return field.text_bytes("")
    form, (month, day, year) = field.form or OWN_FORM, (date or UNUSED_DATE).split("/")
    if form == DOS:
        packed = (int(year) - _FIRST_YEAR) % 100 << 9 | int(month) << 5 | int(day)
        return field.number_bytes(packed if is_possible_date(f"{month}/{day}/{year}") else 0)
    century = "99" if month == "99" else "19" if int(year) >= _FIRST_YEAR else "20"
    text = form.replace("YYYY", century + year).replace("YY", year).replace("MM", month).replace("DD", day)
    if form in APART:
        return b"".join(map(Field.number_bytes, field.parts(3), map(int, text.split(","))))
    return field.text_bytes(text) if field.kind in TEXT_KINDS else field.number_bytes(int(text))


def is_possible_date(date: str) -> bool:
    month, day, _ = map(int, date.split("/"))
    return 1 <= month <= 12 and 1 <= day <= 31


def iso_date(date: str) -> str:
    month, day, year = date.split("/")
    return f"{19 if int(year) >= _FIRST_YEAR else 20}{year}-{month}-{day}"
