"""Stacker: best-first towards fewer stacks and fewer cards.

Shortcut: no rule looks at more than a card's pips and the order of the stacks, so a state holds only those.
"""

from collections.abc import Iterator
from functools import lru_cache

from programs.cards.card import FULL_DECK, Pile, pips
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.stacker import PILES, split
from programs.solver.registry import Search
from programs.solver.search.best_first import best_first
from programs.solver.search.budget import Budget

State = bytes
"""The cards' pips: each stack that is left, bottom first, then the Hand, top first, with a 0 between them."""

_BETWEEN = b"\0"
_A_CARD_WITH_PIPS = {pips(card): card for card in FULL_DECK}

# Each card on the Tableau costs 1. These costs are on the same scale.
_STACK_COST = 3
_MOVE_COST = 0.15


def _pips_of(cards: Pile) -> bytes:
    return bytes(map(pips, cards))


@lru_cache(20_000)
def _split(stack: bytes) -> tuple[bytes, bytes] | None:
    """Return the three cards that the rules take from a stack and the cards that stay, or None."""
    if parts := split(tuple(map(_A_CARD_WITH_PIPS.__getitem__, stack))):
        taken, rest = parts
        return _pips_of(taken), _pips_of(rest)
    return None


def _cost(state: State, moves: int) -> float:
    return state.rfind(_BETWEEN) + _STACK_COST * state.count(_BETWEEN) + _MOVE_COST * moves


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    def successors(state: State) -> Iterator[tuple[int | None, State]]:
        """A step is the index of the stack to take from, or None to deal."""
        *stacks, hand = state.split(_BETWEEN)
        if hand:
            grown = [stack + hand[index : index + 1] for index, stack in enumerate(stacks)]
            yield None, _BETWEEN.join([*grown, hand[len(stacks) :]])
        for index, stack in enumerate(stacks):
            if parts := _split(stack):
                taken, rest = parts
                kept = [rest] if rest else []
                yield index, _BETWEEN.join([*stacks[:index], *kept, *stacks[index + 1 :], hand + taken])

    keys = [key for key in PILES if position[key]]
    start = _BETWEEN.join(map(_pips_of, [*(position[key] for key in keys), position[HAND][::-1]]))
    steps = best_first(start, successors, lambda state: _BETWEEN not in state, _cost, budget)
    if steps is None:
        return None
    line = []
    for index in steps:
        line.append(Move(game.turns[0] if index is None else [key for key in keys if position[key]][index]))
        position = game.play(position, line[-1])
    return line


SEARCH: Search = search
