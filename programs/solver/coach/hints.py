"""A winning line that starts with the most natural move that wins."""

from collections.abc import Sequence

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver.coach.natural import is_for_good, more_natural
from programs.solver.coach.tidy import tidied
from programs.solver.search.budget import Budget
from programs.solver.solvability import Outcome, solve

_SHARE_FOR_TIDYING, _SHARE_FOR_ONE_MOVE = 0.4, 0.6


def natural_line(game: Game, position: Position, line: Sequence[Move], budget: Budget) -> tuple[Move, ...]:
    """Return a winning line that starts with a natural move.

    Such hints never go in circles, since each new line starts with a gain.
    """
    line = tidied(game, position, line, budget.share(_SHARE_FOR_TIDYING))
    for move, after in more_natural(game, position, line[0]):
        outcome, rest = solve(game, after, budget.share(_SHARE_FOR_ONE_MOVE))
        if outcome is Outcome.WINNABLE and (is_for_good(position, after) or len(rest) < len(line)):
            return move, *tidied(game, after, rest, budget)
    return line
