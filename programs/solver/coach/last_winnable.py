"""Finds where a game could last be won, looking at every card."""

from collections.abc import Sequence

from programs.cards.game import Game
from programs.cards.position import Position
from programs.solver.search.budget import Budget
from programs.solver.solvability import Outcome, Solvability, solve

_SHARE_FOR_ONE_POSITION = 0.25


def judge_from_end(game: Game, positions: Sequence[Position], budget: Budget) -> dict[int, Solvability]:
    """Judge enough positions to find the last that can be won. Each follows from the one before."""
    if len(positions) == 1:
        return {0: solve(game, positions[0], budget)}
    # Mistakes are mostly recent, and late positions are quick to judge: step back in growing strides.
    verdicts = {}
    good, bad, stride = -1, len(positions), 1
    while bad - good > 1 and budget.seconds_left:
        index = max(bad - stride, (good + bad) // 2 if good >= 0 else 0)
        verdicts[index] = solve(game, positions[index], budget.share(_SHARE_FOR_ONE_POSITION))
        if verdicts[index].outcome is Outcome.WINNABLE:
            good = index
        else:
            bad, stride = index, 2 * stride
    return verdicts
