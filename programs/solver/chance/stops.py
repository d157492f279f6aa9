"""A stop is where advice would next see a new card, or would have nothing more to play."""

from typing import NamedTuple

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen, seen_after
from programs.solver.advice.adviser import advise
from programs.solver.search.budget import Budget


class Stop(NamedTuple):
    line: tuple[Move, ...]
    """Advice's moves to the stop."""
    position: Position
    """A card that the last move has shown lies here, but is not yet seen.

    So only Knowledge may look at it.
    """
    is_end: bool


def next_stop(game: Game, position: Position, seen: Seen, budget: Budget, is_lost: bool = False) -> Stop:
    line: tuple[Move, ...] = ()
    while not game.is_won(position) and (plan := advise(game, position, seen, budget, is_lost)):
        line += plan
        for move in plan:
            before, position = position, game.play(position, move)
        if seen_after(game, seen, before, position) != seen:
            return Stop(line, position, is_end=game.is_won(position))
    return Stop(line, position, is_end=True)
