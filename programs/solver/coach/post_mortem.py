"""Where a game was lost. Nothing here is more than the solver proved."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen, seen_after
from programs.solver.advice.adviser import advise
from programs.solver.coach.hints import natural_line
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.verdict import Outcome, Verdict, solve

_SHARE_FOR_ONE_POSITION = 0.25
_SHARE_FOR_FINDING_THE_MISTAKE = 0.7


class Foresight(Enum):
    """Whether a mistake could have been seen."""

    ALL_CARDS_SEEN = auto()
    ADVICE_AVOIDS_IT = auto()
    ADVICE_LOSES_TOO = auto()
    UNKNOWN = auto()


class Findings(NamedTuple):
    """Positions are counted by the plays made since the deal."""

    last_winnable: int | None = None
    winning_line: tuple[Move, ...] = ()
    """The moves that win from the last winnable position."""
    first_lost: int | None = None
    """The first position after `last_winnable` that is proved lost. Any between the two are undecided."""
    foresight: Foresight | None = None
    """This is judged only where one play is proved to have lost the game."""


def judge_from_end(game: Game, positions: Sequence[Position], budget: Budget) -> dict[int, Verdict]:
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


def post_mortem(game: Game, positions: Sequence[Position], seen: Sequence[Seen], budget: Budget) -> Findings:
    """`seen` goes with `positions`, the last of which is not won."""
    verdicts = judge_from_end(game, positions, budget.share(_SHARE_FOR_FINDING_THE_MISTAKE))
    good = max((index for index, verdict in verdicts.items() if verdict.line), default=None)
    lost = min(
        (index for index, verdict in verdicts.items() if verdict.outcome is Outcome.LOST), default=None
    )
    if good is None:
        return Findings(first_lost=lost)
    line = natural_line(game, positions[good], verdicts[good].line, budget.share(_SHARE_FOR_ONE_POSITION))
    if lost != good + 1:
        return Findings(good, line, lost)
    return Findings(good, line, lost, _foresight(game, positions[good], seen[good], budget))


def _foresight(game: Game, position: Position, seen: Seen, budget: Budget) -> Foresight:
    """Play the advice up to its first real move, and solve from there.

    Going round an endless Hand is no such move.
    """
    if len(seen) == position.count(position.piles):
        return Foresight.ALL_CARDS_SEEN
    has_chosen = False
    while not has_chosen:
        try:
            plan = advise(game, position, seen, budget)
        except Exhausted:
            return Foresight.UNKNOWN
        if not plan:
            return Foresight.ADVICE_LOSES_TOO
        for move in plan:
            before, position = position, game.play(position, move)
            seen = seen_after(game, seen, before, position)
            if has_chosen := move.source not in game.turns or not game.turns_without_end:
                break
    return {
        Outcome.WINNABLE: Foresight.ADVICE_AVOIDS_IT,
        Outcome.LOST: Foresight.ADVICE_LOSES_TOO,
        Outcome.UNKNOWN: Foresight.UNKNOWN,
    }[solve(game, position, budget).outcome]
