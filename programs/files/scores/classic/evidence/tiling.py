"""Puts candidates together into records, in which fields don't overlap and hardly a byte is left over."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from programs.files.scores.classic.evidence.candidates import Candidate

_MOST_SPARE_BYTES = 4
_SPARE_BLANK, _SPARE_BYTE = 1.0, 15.0
"""A spare NUL or space is ordinary. Any other byte more likely belongs to a field."""
_OUT_OF_ORDER = 1e-5
"""Where the file can't tell two fields apart, they take the order in which they were given."""


class Tiling(NamedTuple):
    cost: float
    chosen: tuple[tuple[str, Candidate], ...]


def tilings(
    candidates: Mapping[str, Sequence[Candidate]], constant: Mapping[int, int], length: int
) -> list[Tiling]:
    """Find the cheapest way to place every field, for each different reading of a record of `length` bytes.

    A byte can be spare only if it is `constant`, so that no reading leaves any information out.
    """
    names = list(candidates)
    # A reading is known by a number for the values of each field, which is quicker to hash than they are.
    numbered: dict[tuple[int | str, ...], int] = {}
    starting: dict[tuple[str, int], list[tuple[int, Candidate]]] = {}
    for name in names:
        for candidate in candidates[name]:
            number = numbered.setdefault(candidate.values, len(numbered))
            starting.setdefault((name, candidate.field.at), []).append((number, candidate))
    narrowest = {name: min(candidate.field.width for candidate in candidates[name]) for name in names}

    @cache
    def from_here(at: int, left: frozenset[str], spare: int) -> dict[tuple[int, ...], Tiling]:
        if at + sum(narrowest[name] for name in left) > length:
            return {}
        if at == length:
            return {(-1,) * len(names): Tiling(0.0, ())}
        best: dict[tuple[int, ...], Tiling] = {}

        def offer(reading: tuple[int, ...], cost: float, chosen: tuple[tuple[str, Candidate], ...]) -> None:
            if reading not in best or cost < best[reading].cost:
                best[reading] = Tiling(cost, chosen)

        for index, name in enumerate(names):
            for number, candidate in starting.get((name, at), ()) if name in left else ():
                cost = candidate.cost - _OUT_OF_ORDER * index * at
                for reading, rest in from_here(candidate.field.end, left - {name}, spare).items():
                    reading = (*reading[:index], number, *reading[index + 1 :])
                    offer(reading, cost + rest.cost, ((name, candidate), *rest.chosen))
        if at == length - 2 and (constant.get(at), constant.get(at + 1)) == tuple(b"\r\n"):
            for reading, rest in from_here(length, left, spare).items():
                offer(reading, *rest)
        elif spare and at in constant:
            cost = _SPARE_BLANK if constant[at] in b"\0 " else _SPARE_BYTE
            for reading, rest in from_here(at + 1, left, spare - 1).items():
                offer(reading, cost + rest.cost, rest.chosen)
        return best

    return list(from_here(0, frozenset(names), _MOST_SPARE_BYTES).values())
