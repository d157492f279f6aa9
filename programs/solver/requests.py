"""What a game in play can ask of the solver. Requests and answers are plain data, fit to send to a worker."""

from typing import NamedTuple

from programs.cards.game import Options
from programs.cards.position import Position
from programs.games.menus import GAMES
from programs.solver.budget import Budget
from programs.solver.verdict import Outcome, Verdict, solve

_SHARE_FOR_ONE_POSITION = 0.25


class Request(NamedTuple):
    """Find the last of `positions` that can be won. Each must follow from the one before it."""

    game: str
    options: Options
    positions: tuple[Position, ...]
    seconds: float


Answer = dict[int, Verdict]
"""By index, for the positions that were judged."""


def answer(request: Request, budget: Budget) -> Answer:
    game, positions = GAMES[request.game](request.options), request.positions
    if len(positions) == 1:
        return {0: solve(game, positions[0], budget)}
    # Mistakes are mostly recent, and late positions are quick to judge: step back in growing strides.
    verdicts: Answer = {}
    good, bad, stride = -1, len(positions), 1
    while bad - good > 1 and budget.seconds_left:
        index = max(bad - stride, (good + bad) // 2 if good >= 0 else 0)
        verdicts[index] = solve(game, positions[index], budget.share(_SHARE_FOR_ONE_POSITION))
        if verdicts[index].outcome is Outcome.WINNABLE:
            good = index
        else:
            bad, stride = index, 2 * stride
    return verdicts
