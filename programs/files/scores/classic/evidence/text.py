"""How much a field looks like players' names, each perhaps followed by what a longer one left behind."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import inf, log

from programs.files.scores.bst.fields import Field
from vga import from_cp437

# Names recur, whole or as stale bytes, so each byte costs only once in each column.
# A stale byte costs more than a name's byte. Otherwise it would be cheaper to leave a name unread.
_IN_A_NAME, _STALE = 3.0, 3.5
# These costs apply once to each different name.
_ANOTHER_NAME, _ODD_START, _ODD_CHARACTER, _WIDE_GAP = 6.0, 4.0, 5.0, 8.0
# These costs apply to each entry.
_UNREAD_NAME, _MOSTLY_UNREAD, _ODD_STALE_BYTE, _OTHER_PLACEHOLDER = 0.5, 7.0, 6.0, 2.0
_MOSTLY = 0.75
_FIRST_PRINTABLE = 32


def names_cost(field: Field, records: Sequence[bytes], used: Collection[int]) -> float:
    """Return the cost of reading the field as names, which is infinite if it can't hold them."""
    try:
        parts = [field.split(record) for record in records]
    except ValueError:
        return inf
    names = [name.rstrip(b" ") for name, _ in parts]
    # A player can type a control character, but not in more than one name in ten.
    if sum(min(name) < _FIRST_PRINTABLE for name in names if name) > sum(map(bool, names)) // 10:
        return inf
    start = field.kind.startswith("counted-")
    in_names = {pair for name in set(names) for pair in enumerate(name, start)}
    left_behind = [
        (column, byte)
        for _, stale in parts
        for column, byte in enumerate(stale, field.width - len(stale))
        if byte not in b"\0 "
    ]
    terminator = field.width - 1 if field.kind == "nul-text" else None
    placeholders = Counter(name for index, name in enumerate(names) if index not in used)
    players = Counter(names[index] for index in used)
    unread = sum(not names[index] and bool(parts[index][1].strip(b"\0 ")) for index in used)
    named = len(used) - players[b""]
    return (
        sum(_name_cost(from_cp437(name)) + games * log(len(used) / games) for name, games in players.items())
        + _OTHER_PLACEHOLDER * (placeholders.total() - max(placeholders.values(), default=0))
        + _IN_A_NAME * len(in_names)
        + _STALE * len(set(left_behind) - in_names)
        + _ODD_STALE_BYTE * sum(byte < _FIRST_PRINTABLE or at == terminator for at, byte in left_behind)
        + (_MOSTLY_UNREAD if unread > _MOSTLY * (unread + named) else _UNREAD_NAME) * unread
    )


def _name_cost(name: str) -> float:
    return (
        _ANOTHER_NAME
        + _ODD_START * (bool(name) and not name[0].isalpha())
        + _ODD_CHARACTER * sum(not (character.isascii() or character.isalpha()) for character in name)
        + _WIDE_GAP * ("   " in name)
    )
