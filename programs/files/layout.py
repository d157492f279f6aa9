"""A layout file: which game and which field lies where in a .BST."""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from programs.files.disk import FileError, read_file
from programs.files.fields import NUMBER_KINDS, TEXT_KINDS, Field
from programs.files.scores import TABLE_SIZE, Entry
from programs.games.menus import MENUS

TEXT_FIELDS = ("name", "date")
_WIDTHS = {"integer": range(1, 9), "clock": range(4, 13), "digits": range(1, 13)}
_LARGEST_RECORD = 512


class BstLayout(NamedTuple):
    program: str
    games: tuple[str, ...]
    record: int
    """Bytes in one entry."""
    fields: Mapping[str, Field]
    """By the names of Entry's fields."""

    @property
    def size(self) -> int:
        return len(self.games) * TABLE_SIZE * self.record

    @property
    def dated(self) -> bool:
        return "date" in self.fields


@cache
def own_layout(program: str) -> BstLayout:
    return load_layout(Path(__file__).with_name("layouts") / f"{program}.toml", program)


def load_layout(path: Path, program: str) -> BstLayout:
    import tomllib  # slow to import, and not needed before a game ends

    try:
        return _parse(tomllib.loads(read_file(path).decode("utf-8-sig")), program)
    except UnicodeDecodeError as error:
        raise FileError(f"{path.name} is not a layout: it is not UTF-8 text") from error
    except (ValueError, RecursionError) as error:
        raise FileError(f"{path.name} is not a usable layout: {error}") from error


def _parse(document: dict[str, Any], program: str) -> BstLayout:
    document = _table(
        document, "the layout", ("games", "record", "fields"), required=("games", "record", "fields")
    )
    known = [game.name for game in MENUS[program]]
    if not isinstance(document["games"], list) or not document["games"]:
        raise ValueError("games must be a list of names")
    games = tuple(_choice(game, f"a game of {program}", known) for game in document["games"])
    if len(set(games)) < len(games):
        raise ValueError("games names one game twice")
    record = _number(document["record"], "record", range(1, _LARGEST_RECORD + 1))
    described = _table(document["fields"], "fields", Entry._fields, required=("name", "score"))
    fields = {name: _field(name, description, record) for name, description in described.items()}
    for (name, field), (later, following) in pairwise(sorted(fields.items(), key=lambda item: item[1].at)):
        if field.at + field.width > following.at:
            raise ValueError(f"{name} and {later} overlap")
    return BstLayout(program, games, record, fields)


def _field(name: str, description: object, record: int) -> Field:
    parts = _table(description, name, Field._fields, required=("at", "width", "kind"))
    kind = _choice(parts["kind"], f"a kind for {name}", TEXT_KINDS if name in TEXT_FIELDS else NUMBER_KINDS)
    at = _number(parts["at"], f"{name}'s at", range(record))
    width = _number(parts["width"], f"{name}'s width", _WIDTHS.get(kind, range(1, record + 1)))
    if at + width > record:
        raise ValueError(f"{name} runs past the end of the record")
    if "unused" not in parts:
        return Field(at, width, kind)
    if kind != "integer":
        raise ValueError(f"{name} is no integer, so it takes no unused")
    half = 1 << 8 * width - 1
    return Field(at, width, kind, _number(parts["unused"], f"{name}'s unused", range(1 - half, half)))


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
        raise ValueError(f"{what} must be a whole number from {allowed[0]} to {allowed[-1]}")
    return value
