"""Klondike: the engine's search, which drops a state if it is lost even in an easier game.

The modules of `klondike_engine` name the shortcuts.
"""

from contextlib import suppress

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.games.klondike_engine.deadlock import tightest_game
from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.open_hand import OpenHand
from programs.solver.games.klondike_engine.orders import Order, cards_drawn
from programs.solver.games.klondike_engine.runs import Runs
from programs.solver.games.klondike_engine.search import winning_line
from programs.solver.registry import Search
from programs.solver.search.budget import Budget, Exhausted

RUNS = Runs(builds_on)

_FIRST_SHARE, _DEADLOCK_SHARE = 0.17, 0.27
_FIRST_ORDER = Order(
    cards_drawn, repeat_cost=0, home_repeat_cost=3, front_repeat_cost=1, bottom_repeat_cost=1
)
_LAST_ORDER = Order(cards_drawn, deepest_cost=1, front_repeat_cost=2)


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: builds_on(card, None))


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    open_hand = OpenHand(moves, budget)
    if open_hand.is_lost(moves.start):
        return None
    with suppress(Exhausted):  # Most deals are decided at once, and most of the rest are lost.
        return winning_line(moves, budget.share(_FIRST_SHARE), open_hand.is_lost, _FIRST_ORDER)
    tightest = tightest_game(moves, budget.share(_DEADLOCK_SHARE))

    def is_lost(state: State) -> bool:
        return open_hand.is_lost(state) or tightest.is_soon_lost(state, budget)

    return winning_line(moves, budget, is_lost, _LAST_ORDER)


SEARCH: Search = search
