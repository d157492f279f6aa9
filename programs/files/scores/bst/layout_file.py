"""Reads and writes a layout as a TOML file."""

import textwrap
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from programs.files.scores.bst import dates, times
from programs.files.scores.bst.fields import (
    BINARY_KINDS,
    CLOCKS,
    DIGITS,
    INTEGERS,
    NUMBER_KINDS,
    TEXT_KINDS,
    Field,
)
from programs.files.scores.bst.floats import FLOAT_WIDTHS
from programs.files.scores.bst.layout import (
    BLANK,
    FORMS_OF_NO_CHEAT,
    BstLayout,
    overwritten,
    usual_unused,
)
from programs.files.store.disk import FileError, read_file
from programs.games.menus import MENUS
from programs.records.scores import Entry

_LARGEST_RECORD = 512
_MOST_CHARACTERS = 12
_WIDEST_LINE = 79
_FIELD_NAMES = (*Entry._fields, "cheats", "piles")
_FORMS = {"date": dates.DATE_FORMS, "seconds": times.TIME_FORMS, "cheats_or_piles": FORMS_OF_NO_CHEAT}


@cache
def own_layout(program: str) -> BstLayout:
    return load_layout(Path(__file__).with_name("layouts") / f"{program}.toml", program)


def load_layout(path: Path, program: str) -> BstLayout:
    return parse_layout(read_file(path), path.name, program)


@lru_cache(maxsize=2)  # A remembered layout is read with every look at the scores.
def parse_layout(data: bytes, name: str, program: str) -> BstLayout:
    import tomllib

    try:
        return _parse(tomllib.loads(data.decode("utf-8-sig")), program)
    except UnicodeDecodeError as error:
        raise FileError(f"{name} is not a layout: it is not UTF-8 text") from error
    except (ValueError, RecursionError) as error:
        raise FileError(f"{name} is not a usable layout: {error}") from error


def layout_lines(layout: BstLayout) -> list[str]:
    """Return the file that `parse_layout` reads back as this layout."""

    def indented(text: str) -> list[str]:
        return ["    " + line for line in textwrap.wrap(text, _WIDEST_LINE - 4, break_on_hyphens=False)]

    lines = ["games = [", *indented(" ".join(f'"{game}",' for game in layout.games)), "]"]
    lines += [f"record = {layout.record}", *(["by_place = true"] if layout.by_place else [])]
    if layout.unused != usual_unused(layout.fields, bytes(layout.record)):
        lines += ['unused = """', *indented(layout.unused.hex(" ")), '"""']
    lines.append("[fields]")
    longest = max(map(len, layout.fields))
    for name, field in sorted(layout.fields.items(), key=lambda item: item[1].at):
        form = f', form = "{field.form}"' if field.form else ""
        place = f"at = {field.at:2}, width = {field.width:2}"
        lines.append(f'{name:{longest}} = {{ {place}, kind = "{field.kind}"{form} }}')
    return lines


def ways_to_store(name: str, at: int, width: int) -> Iterator[Field]:
    """Yield each field that a layout file could have at this place. Digits come first, as they tell most."""
    for form in ("", *_FORMS.get(name, ())):
        for kind in _kinds(name, form):
            with suppress(ValueError):
                parts = {"at": at, "width": width, "kind": kind} | ({"form": form} if form else {})
                yield _field(name, parts, at + width)


def _parse(document: dict[str, Any], program: str) -> BstLayout:
    required = ("games", "record", "fields")
    document = _table(document, "the layout", (*required, "unused", "by_place"), required)
    known = [game.name for game in MENUS[program]]
    if not isinstance(document["games"], list) or not document["games"]:
        raise ValueError("games must be a list of names")
    games = tuple(_choice(game, f"a game of {program}", known) for game in document["games"])
    if len(set(games)) < len(games):
        raise ValueError("games names one game twice")
    record = _number(document["record"], "record", range(1, _LARGEST_RECORD + 1))
    described = {
        name: _table(parts, name, (*Field._fields, "unused"), required=("at", "width", "kind"))
        for name, parts in _table(document["fields"], "fields", _FIELD_NAMES, ("name", "score")).items()
    }
    fields = {name: _field(name, parts, record) for name, parts in described.items()}
    if "cheats_or_piles" in fields and fields.keys() & {"cheats", "piles"}:
        raise ValueError("cheats_or_piles does not go with cheats or piles")
    for (name, field), (later, following) in pairwise(sorted(fields.items(), key=lambda item: item[1].at)):
        if field.end > following.at:
            raise ValueError(f"{name} and {later} overlap")
    unused = (
        _unused_record(document["unused"], record)
        if "unused" in document
        else usual_unused(fields, bytes(record))
    )
    unused_integers = {
        fields[name]: _unused_integer(name, fields[name], parts["unused"])
        for name, parts in described.items()
        if "unused" in parts
    }
    if not isinstance(by_place := document.get("by_place", False), bool):
        raise ValueError("by_place must be true or false")
    return BstLayout(program, games, fields, overwritten(unused, unused_integers), by_place)


def _field(name: str, parts: dict[str, Any], record: int) -> Field:
    form = _form(name, parts["form"]) if "form" in parts else ""
    kind = _choice(parts["kind"], f"a kind for {name}" + (f" as {form}" if form else ""), _kinds(name, form))
    at = _number(parts["at"], f"{name}'s at", range(record))
    one, count = _widths(kind, record), form.count(",") + 1
    widths = range(one[0] * count, one[-1] * count + 1, count if kind in BINARY_KINDS else 1)
    width = _number(
        parts["width"], f"{name}'s width", range(5, 13) if form == "M.SS" and kind in TEXT_KINDS else widths
    )
    if at + width > record:
        raise ValueError(f"{name} runs past the end of the record")
    return Field(at, width, kind, form)


def _form(name: str, value: object) -> str:
    if name not in _FORMS:
        raise ValueError(f"{name} takes no form")
    text = str(value).replace(" ", "").upper()
    if not (form := next((form for form in _FORMS[name] if form.upper() == text), "")):
        examples = "MM/DD/YY or DD-MM-YYYY" if name == "date" else " or ".join(_FORMS[name])
        raise ValueError(f"{text[:30]!r} is not a form of {name}, such as {examples}")
    return "" if form == dates.OWN_FORM else form


def _kinds(name: str, form: str) -> Collection[str]:
    numbers = [kind for kind in NUMBER_KINDS if not (form and kind.endswith("clock"))]
    if name == "name" or (name == "date" and form in ("", *dates.WRITTEN)):
        return TEXT_KINDS
    if form in times.FRACTIONAL:
        return (*FLOAT_WIDTHS, *(TEXT_KINDS if form == "M.SS" else ()))
    if form == BLANK:
        return [kind for kind in numbers if kind not in BINARY_KINDS]
    return (*TEXT_KINDS, *numbers) if form in dates.RUN_TOGETHER else numbers


def _widths(kind: str, record: int) -> range:
    notation = Field(0, 0, kind).notation
    framing = kind != notation
    if kind in FLOAT_WIDTHS:
        return range(FLOAT_WIDTHS[kind], FLOAT_WIDTHS[kind] + 1)
    if kind in INTEGERS:
        return range(1, 9)
    if notation in (*DIGITS, *CLOCKS):
        return range(1 + 3 * CLOCKS.get(notation, 0) + framing, _MOST_CHARACTERS + 1 + framing)
    return range(1, record + 1)


def _unused_record(text: object, record: int) -> bytes:
    try:
        unused = bytes.fromhex(str(text))
        if len(unused) != record:
            raise ValueError(f"{len(unused)} bytes")
    except ValueError as error:
        raise ValueError(f"unused must be one whole record in hex, and has {error}") from error
    return unused


def _unused_integer(name: str, field: Field, value: object) -> bytes:
    if field.kind != "integer":
        raise ValueError(f"{name} is no integer, so it takes no unused")
    half = 1 << 8 * field.width - 1
    return field.number_bytes(_number(value, f"{name}'s unused", range(1 - half, half)))


def _table(value: object, what: str, allowed: Collection[str], required: Collection[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{what} must be a table")
    table = {_choice(key, f"a key in {what}", allowed): item for key, item in value.items()}
    if missing := [key for key in required if key not in table]:
        raise ValueError(f"{what} lacks {missing[0]}")
    return table


def _choice(value: object, what: str, allowed: Collection[str]) -> str:
    word = "-".join(str(value).lower().split())
    if word not in allowed:
        raise ValueError(f"{word[:30]!r} is not {what} (choose from {', '.join(allowed)})")
    return word


def _number(value: object, what: str, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        span = f"a whole number from {allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise ValueError(f"{what} must be {span}")
    return value
