"""Klondike and Vegas: Klondike's engine, which drops a state if it is lost even in an easier game.

The modules of `klondike_engine` name the shortcuts. The engine asks the game how its Hand is turned.
"""

from contextlib import suppress

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.budget import Budget, Exhausted
from programs.solver.klondike_engine.deadlock import tightest_game
from programs.solver.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.klondike_engine.moves import MoveGenerator
from programs.solver.klondike_engine.open_hand import OpenHand
from programs.solver.klondike_engine.orders import USUAL_ORDER, Order, cards_drawn
from programs.solver.klondike_engine.runs import Runs
from programs.solver.klondike_engine.search import winning_line

RUNS = Runs(builds_on)

_FIRST_SHARE, _DEADLOCK_SHARE = 0.17, 0.27
_KLONDIKE_ORDERS = (
    Order(cards_drawn, repeat_cost=0, home_repeat_cost=3, front_repeat_cost=1, bottom_repeat_cost=1),
    Order(cards_drawn, deepest_cost=1, front_repeat_cost=2),
)


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: builds_on(card, None))


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    open_hand = OpenHand(moves, budget)
    if open_hand.is_lost(moves.start):
        return None
    if moves.game.redeals is None:
        is_lost, (first_order, last_order) = open_hand.is_lost, _KLONDIKE_ORDERS
    else:
        is_lost, first_order, last_order = HarmlessMoves(moves).is_lost, USUAL_ORDER, USUAL_ORDER
    with suppress(Exhausted):  # most deals are decided at once, and most of the rest are lost
        return winning_line(moves, budget.share(_FIRST_SHARE), is_lost, first_order)
    tightest = tightest_game(moves, budget.share(_DEADLOCK_SHARE))
    return winning_line(
        moves, budget, lambda state: is_lost(state) or tightest.is_soon_lost(state, budget), last_order
    )
