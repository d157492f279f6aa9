"""What a game in play can ask of the solver. Requests and answers are plain data, fit to send to a worker."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from programs.cards.game import Game, Options
from programs.cards.position import Position
from programs.cards.sight import Seen
from programs.games.menus import GAMES
from programs.solver.budget import Budget, Exhausted
from programs.solver.dead_end import DeadEnd, dead_end
from programs.solver.endgame import finishing_line
from programs.solver.verdict import Outcome, Verdict, solve

_SHARE_FOR_ONE_POSITION = 0.25


class LastWinnable(NamedTuple):
    """Find the last of these that can be won, looking at every card. Each follows from the one before."""

    positions: tuple[Position, ...]


class Prospects(NamedTuple):
    """Going by the seen cards: can Finish take over and, if `or_stuck`, is this a dead end?"""

    position: Position
    seen: Seen
    or_stuck: bool


class Request(NamedTuple):
    game: str
    options: Options
    question: LastWinnable | Prospects
    seconds: float


class Answer(NamedTuple):
    """By default, nothing was found out."""

    verdicts: tuple[tuple[Position, Verdict], ...] = ()
    can_finish: bool = False
    dead_end: DeadEnd | None = None


def answer(request: Request, budget: Budget) -> Answer:
    game = GAMES[request.game](request.options)
    if isinstance(request.question, LastWinnable):
        return Answer(verdicts=tuple(_verdicts(game, request.question.positions, budget).items()))
    position, seen, or_stuck = request.question
    with suppress(Exhausted):
        if or_stuck and (found := dead_end(game, position, seen, budget)):
            return Answer(dead_end=found)
    return Answer(can_finish=bool(finishing_line(game, position, seen)))


def _verdicts(game: Game, positions: Sequence[Position], budget: Budget) -> dict[Position, Verdict]:
    if len(positions) == 1:
        return {positions[0]: solve(game, positions[0], budget)}
    # Mistakes are mostly recent, and late positions are quick to judge: step back in growing strides.
    verdicts = {}
    good, bad, stride = -1, len(positions), 1
    while bad - good > 1 and budget.seconds_left:
        index = max(bad - stride, (good + bad) // 2 if good >= 0 else 0)
        verdict = solve(game, positions[index], budget.share(_SHARE_FOR_ONE_POSITION))
        verdicts[positions[index]] = verdict
        if verdict.outcome is Outcome.WINNABLE:
            good = index
        else:
            bad, stride = index, 2 * stride
    return verdicts
