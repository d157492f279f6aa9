"""Whether a player is stuck: nothing within reach scores, turns up a card or frees one from the Hand.

Any card that has not been seen is worth turning up, whatever it is, so the answer never depends on one.
"""

from collections import deque
from typing import NamedTuple

from programs.cards.game import Game, Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.cards.sight import Seen
from programs.solver.budget import Budget
from programs.solver.plain import standing

MOST_POSITIONS = 2000
"""If shuffling leads to more than these, nothing is claimed."""


class DeadEnd(NamedTuple):
    can_shuffle: bool
    """Some moves are legal, and lead nowhere."""
    without_cheat: bool
    """Cheat may yet help."""


def dead_end(game: Game, position: Position, seen: Seen, budget: Budget) -> DeadEnd | None:
    """Raises Exhausted if the budget is stopped."""
    if (
        game.is_won(position)
        or (shuffles := _idle_moves(game, position, seen, budget, cheating=False)) is None
    ):
        return None
    cheat_may_help = bool(game.cheat_key) and _idle_moves(game, position, seen, budget, cheating=True) is None
    return DeadEnd(shuffles > 0, cheat_may_help)


def _idle_moves(game: Game, start: Position, seen: Seen, budget: Budget, cheating: bool) -> int | None:
    """How many moves there are among all positions within reach, or None if one may be progress."""
    reached = {game.essence(start)}
    waiting = deque([start])
    moves = 0
    while waiting:
        budget.check()
        before = waiting.popleft()
        for move, after in game.legal_moves(before):
            if move.source == game.cheat_key and not cheating:
                continue
            if is_progress(game, before, move, after, seen) or len(reached) > MOST_POSITIONS:
                return None
            moves += move.source not in game.turns
            if (essence := game.essence(after)) not in reached:
                reached.add(essence)
                waiting.append(after)
    return moves


def is_progress(game: Game, before: Position, move: Move, after: Position, seen: Seen) -> bool:
    if move.source in game.turns:
        return any(card.up not in seen for card in before[HAND][len(after[HAND]) :])
    return (
        move.source in (SHOWN, TALON)
        or standing(game, after) > standing(game, before)
        or _face_down(after) < _face_down(before)
    )


def _face_down(position: Position) -> int:
    return sum(not card.face_up for pile in position.piles.values() for card in pile)
