"""What to play next, going by the seen cards alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.cards.sight import Seen, cards_in_sight, seen_after
from programs.solver.advice.gains import nearest_gain
from programs.solver.advice.interface import adviser_of
from programs.solver.advice.knowledge import Knowledge
from programs.solver.coach.tidy import tidied
from programs.solver.search.budget import Budget
from programs.solver.solvability import wins

_TIDYING_STEPS = 120


class FairGame(NamedTuple):
    won: bool
    line: tuple[Move, ...]

    @property
    def outcome(self) -> str:
        return "won" if self.won else "lost"


def advise(game: Game, position: Position, seen: Seen, budget: Budget) -> tuple[Move, ...]:
    """Return useful moves, if there are any, that are legal however the unseen cards lie.

    Only the last move may show a new card. Raises Exhausted if the budget is stopped.
    """
    known = Knowledge(game, position, seen, budget)
    plan = plan_for(known)
    if not known.unseen and wins(game, known.position, plan):
        return tidied(game, known.position, plan, known.effort(_TIDYING_STEPS))
    return plan


def plan_for(known: Knowledge, is_hasty: bool = False) -> tuple[Move, ...]:
    """Return the adviser's plan, up to the first new card. In haste, no other gain is looked for."""
    game, seen, own = known.game, known.seen, adviser_of(known.game)
    plan: Sequence[Move] = (own and own.plan(known)) or (() if is_hasty else nearest_gain(known))
    before = known.position
    for count, move in enumerate(plan, 1):
        after = game.play(before, move)
        if known.unseen and seen_after(game, seen, before, after) != seen:
            return tuple(plan[:count])
        before = after
    return tuple(plan)


def advised_plays(game: Game, position: Position, budget: Budget) -> Iterator[tuple[Move, Position]]:
    """Follow the advice from the deal until the game is won, or nothing useful is left."""
    seen = cards_in_sight(game, position)
    while not game.is_won(position) and (plan := advise(game, position, seen, budget)):
        for move in plan:
            before, position = position, game.play(position, move)
            seen = seen_after(game, seen, before, position)
            yield move, position


def play_fairly(game: Game, position: Position, budget: Budget) -> FairGame:
    plays = list(advised_plays(game, position, budget))
    return FairGame(bool(plays) and game.is_won(plays[-1][1]), tuple(move for move, _ in plays))
