"""Eliminate: which piles to take, and which to leave so that the Hand falls better.

Shortcut: no rule looks at more than each pile's remainder and the piles' order, so a state holds only those.
"""

from collections.abc import Iterator

from programs.cards.card import pips
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.eliminate import DIVISOR, PILES
from programs.solver.registry import Search
from programs.solver.search.best_first import best_first
from programs.solver.search.budget import Budget

State = tuple[bytes, int]
"""The remainder of each pile that is left, and how many cards have been dealt."""


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    keys = [key for key in PILES if position[key]]
    hand = [pips(card) for card in reversed(position[HAND])]

    def successors(state: State) -> Iterator[tuple[int | None, State]]:
        """A step is the index of the pile to take, or None to deal."""
        piles, dealt = state
        if row := hand[dealt : dealt + len(piles)]:
            grown = bytes((pile + card) % DIVISOR for pile, card in zip(piles, row, strict=False))
            yield None, (grown + piles[len(row) :], dealt + len(row))
        for index, remainder in enumerate(piles):
            if not remainder:
                yield index, (piles[:index] + piles[index + 1 :], dealt)

    start = bytes(sum(map(pips, position[key])) % DIVISOR for key in keys), 0
    steps = best_first(start, successors, _is_won, _cost, budget)
    if steps is None:
        return None
    return [Move(game.turns[0] if index is None else keys.pop(index)) for index in steps]


def _is_won(state: State) -> bool:
    piles, _ = state
    return not piles


def _cost(state: State, moves: int) -> float:
    """Searching first where the Hand is fullest finds the best score."""
    _, dealt = state
    return dealt


SEARCH: Search = search
