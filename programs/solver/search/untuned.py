"""Search with no shortcut: the tests' measure for the tuned searches, and the solver with the rules off."""

from collections.abc import Iterator

from programs.cards.game import Game, Move
from programs.cards.position import DISCARD, Position
from programs.solver.search.best_first import best_first
from programs.solver.search.budget import MOST_STATES, Budget

_MOST_POSITIONS = 200_000
"""This limits what is remembered. A whole position takes several times a compact state's memory."""


def honest_moves(game: Game, position: Position) -> Iterator[tuple[Move, Position]]:
    """Yield the legal moves, without Cheat."""
    return ((move, after) for move, after in game.legal_moves(position) if move.source != game.cheat_key)


def standing(game: Game, position: Position) -> int:
    """Return the score, signed so that more is better."""
    return game.score(position) if game.high_score_wins else -game.score(position)


def best_score(game: Game, position: Position, most_positions: int = 200) -> int | None:
    """Return the best that can be reached, or None if there are too many positions to tell."""
    waiting, reached = [position], {_without_discards(position)}
    for current in waiting:
        for _, after in honest_moves(game, current):
            if (form := _without_discards(after)) not in reached:
                reached.add(form)
                waiting.append(after)
        if len(waiting) > most_positions:
            return None
    return game.score(max(waiting, key=lambda each: standing(game, each)))


def _without_discards(position: Position) -> Position:
    """No rule looks at the cards that have left the game, so their order makes no difference."""
    return position.changed({DISCARD: ()}) if DISCARD in position.piles else position


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    reached = 0

    def cost(position: Position, depth: int) -> float:
        nonlocal reached
        reached += 1
        budget.check(reached * MOST_STATES // _MOST_POSITIONS)
        return -standing(game, position)

    return best_first(
        position, lambda at: honest_moves(game, at), game.is_won, cost, budget, _without_discards
    )
