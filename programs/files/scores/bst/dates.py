"""The date of an entry. In memory it is MM/DD/YY; a layout gives the form that it has in a file."""

import re

from programs.records.scores import UNUSED_DATE

OWN_FORM = "MM/DD/YY"
DATE_FORMS = tuple(
    separator.join((*order, year))
    for order in (("MM", "DD"), ("DD", "MM"))
    for separator in "/-."
    for year in ("YY", "YYYY")
)
_FIRST_YEAR = 80
"""DOS knew no year before 1980."""


def read_date(text: str, form: str) -> str:
    """Any separator and either length of year will do. The form settles which of month and day is first."""
    parts = re.fullmatch(r"([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+(?:19|20|99)?([0-9]{2})", text)
    if not parts:
        raise ValueError(f'"{text}", which is not {form}')
    first, second, year = (part.zfill(2) for part in parts.groups())
    return f"{first}/{second}/{year}" if form.startswith("MM") else f"{second}/{first}/{year}"


def date_text(date: str, form: str) -> str:
    if not date:
        return ""
    month, day, year = date.split("/")
    century = "99" if date == UNUSED_DATE else "19" if int(year) >= _FIRST_YEAR else "20"
    return form.replace("YYYY", century + year).replace("YY", year).replace("MM", month).replace("DD", day)


def is_possible_date(date: str) -> bool:
    month, day, _ = map(int, date.split("/"))
    return 1 <= month <= 12 and 1 <= day <= 31
