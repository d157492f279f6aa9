"""Stacker: best-first towards fewer stacks and fewer cards.

Shortcut: a card is only what it counts, and the stacks only their order, for no rule sees more.
"""

from collections.abc import Iterator
from functools import lru_cache

from programs.cards.card import FULL_DECK, Pile, pips
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.stacker import PILES, split
from programs.solver.budget import Budget
from programs.solver.search import best_first

State = bytes
"""What each card counts: the stacks that are left, bottom first, then the Hand, top first."""
_BETWEEN = b"\0"
_CARD_WORTH = {pips(card): card for card in FULL_DECK}

# Against 1 for each card on the Tableau.
_STACK_COST = 3
_MOVE_COST = 0.15


def _counted(cards: Pile) -> bytes:
    return bytes(map(pips, cards))


@lru_cache(20_000)
def _split(stack: bytes) -> tuple[bytes, bytes] | None:
    parts = split(tuple(map(_CARD_WORTH.__getitem__, stack)))
    return parts and (_counted(parts[0]), _counted(parts[1]))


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
    start = _BETWEEN.join(map(_counted, [*(position[key] for key in keys), position[HAND][::-1]]))
    steps = best_first(start, successors, lambda state: _BETWEEN not in state, _cost, budget)
    if steps is None:
        return None
    line = []
    for index in steps:
        line.append(Move(game.turns[0] if index is None else [key for key in keys if position[key]][index]))
        position = game.play(position, line[-1])
    return line
