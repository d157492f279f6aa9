"""Dimaryp: level by level in the number of places filled, saving Aces and the Hand.

The Talon, the Hand card and the Hand are one row, whose order never changes. A step plays the Talon's top
card or any card after it, so turns need no states of their own.

Shortcuts:
- A card with both places above it filled no longer matters, so states that differ only in such cards are one.
- A place that is ready must be filled in the end. If no card that is left fits it, the state is lost.
"""

from collections.abc import Iterator
from functools import cache

from programs.cards.card import ACE, FULL_DECK
from programs.cards.game import Game, Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.games.dimaryp import may_rest_on
from programs.games.families.triangle import BELOW, NUMBER_OF, PLACES
from programs.solver.registry import Search
from programs.solver.search.budget import Budget
from programs.solver.search.card_sets import CardSet, highest, members
from programs.solver.search.level_search import level_by_level

State = tuple[bytes, CardSet, int]
"""The card in each place; the cards left in the row, by their index in it; and the Hand card's index.

With the cards 0b11011 left and the Hand card at index 3, the Talon is 0b00011. Its highest bit is its top.
"""
Step = tuple[int, int]
"""A place, and the index in the row of the card that fills it."""

EMPTY = 255
_SPENT = 254
"""This stands for any card that has both places above it filled."""
SUPPORTS = {PLACES.index(place): tuple(map(PLACES.index, below)) for place, below in BELOW.items() if below}
_ABOVE = [
    [place for place, supports in SUPPORTS.items() if index in supports] for index in range(len(PLACES))
]

_ACE_WORTH = 7
"""How many turns of the Hand it is worth to keep an Ace."""
_STATE_WEIGHT = 1.5


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    row = [*position[TALON], *position[SHOWN], *(card.up for card in reversed(position[HAND]))]
    aces = sum(1 << index for index, card in enumerate(row) if card.rank == ACE)

    @cache
    def fitting(left: int, right: int) -> CardSet:
        return sum(
            1 << index
            for index, card in enumerate(row)
            if may_rest_on(card, FULL_DECK[left], FULL_DECK[right])
        )

    def successors(state: State) -> Iterator[tuple[Step, State]]:
        places, cards, shown = state
        ready = {
            place: fitting(places[left], places[right]) & cards
            for place, (left, right) in SUPPORTS.items()
            if places[place] == EMPTY and EMPTY not in (places[left], places[right])
        }
        if not all(ready.values()):
            return
        talon = cards & (1 << shown) - 1
        buried = talon ^ highest(talon)
        for place, fit in ready.items():
            for card in members(fit & ~buried):
                index = card.bit_length() - 1
                yield (
                    (place, index),
                    (_filled(places, place, row[index]), cards ^ card, max(shown, index + 1)),
                )

    def appraise(state: State, filled: int) -> tuple[int, float]:
        _, cards, shown = state
        return filled, shown - _ACE_WORTH * (cards & aces).bit_count()

    places = bytes(position[place][0] if position[place] else EMPTY for place in PLACES)
    start = places, (1 << len(row)) - 1, len(position[TALON])
    steps = level_by_level([start], successors, _is_built, appraise, budget, weight=_STATE_WEIGHT)
    if steps is None:
        return None

    line = []
    for place, index in steps:
        while row[index].down in position[HAND]:
            line.append(Move(game.turns[0]))
            position = game.play(position, line[-1])
        line.append(Move(SHOWN if row[index] in position[SHOWN] else TALON, NUMBER_OF[PLACES[place]]))
        position = game.play(position, line[-1])
    return line


def _is_built(state: State) -> bool:
    places, _, _ = state
    return EMPTY not in places


def _filled(places: bytes, place: int, card: int) -> bytes:
    after = bytearray(places)
    after[place] = card
    for support in SUPPORTS[place]:
        if all(after[above] != EMPTY for above in _ABOVE[support]):
            after[support] = _SPENT
    return bytes(after)


SEARCH: Search = search
