"""Vegas: Klondike's engine, which drops a state if even harmless moves cannot win it.

The modules of `klondike_engine` name the shortcuts.
"""

from contextlib import suppress

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver.games.klondike.search import moves_from
from programs.solver.games.klondike_engine.deadlock import has_deadlock
from programs.solver.games.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.games.klondike_engine.open_hand import OpenHand
from programs.solver.games.klondike_engine.search import winning_line
from programs.solver.registry import Search
from programs.solver.search.budget import Budget, Exhausted

_FIRST_SHARE, _DEADLOCK_SHARE = 0.08, 0.3


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    if OpenHand(moves, budget).is_lost(moves.start):
        return None
    harmless = HarmlessMoves(moves)
    with suppress(Exhausted):  # Most deals are decided at once.
        return winning_line(moves, budget.share(_FIRST_SHARE), harmless.is_lost)
    # Asking an easier game about every state, as Klondike does, costs more than it saves here.
    if has_deadlock(moves, budget.share(_DEADLOCK_SHARE)):
        return None
    return winning_line(moves, budget, harmless.is_lost)


SEARCH: Search = search
