"""Tower of Hanoy, in the fewest moves: breadth-first search.

The one shortcut: any pile may hold the tower, so positions that differ only in the order of the piles are
equally far from it, and count as one.
"""

from collections.abc import Iterator
from itertools import permutations

from programs.cards.card import Pile
from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.tower_of_hanoy import PILES, builds_on
from programs.solver.registry import Search
from programs.solver.search.best_first import best_first
from programs.solver.search.budget import Budget

State = tuple[Pile, ...]

_MOVES = tuple(
    (source, target, Move(PILES[source], PILES[target]))
    for source, target in permutations(range(len(PILES)), 2)
)


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    def is_tower(piles: State) -> bool:
        return sum(map(bool, piles)) == 1 and game.is_won(Position(dict(zip(PILES, piles, strict=True))))

    start = tuple(position[key] for key in PILES)
    return best_first(start, _successors, is_tower, lambda _, moves: moves, budget, frozenset)


def _successors(piles: State) -> Iterator[tuple[Move, State]]:
    for source, target, move in _MOVES:
        giver, taker = piles[source], piles[target]
        if giver and (not taker or builds_on(giver[-1], taker[-1])):
            after = list(piles)
            after[source], after[target] = giver[:-1], taker + giver[-1:]
            yield move, tuple(after)


SEARCH: Search = search
