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

_FIRST_SHARE, _DEADLOCK_SHARE = 0.08, 0.3
_LAST_KLONDIKE_ORDER = Order(cards_drawn, deepest_cost=1, front_repeat_cost=2)


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: builds_on(card, None))


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    open_hand = OpenHand(moves, budget)
    if open_hand.is_lost(moves.start):
        return None
    is_endless = moves.game.redeals is None
    is_lost = open_hand.is_lost if is_endless else HarmlessMoves(moves).is_lost
    with suppress(Exhausted):  # most deals are decided at once, and most of the rest are lost
        return winning_line(moves, budget.share(_FIRST_SHARE), is_lost)
    tightest = tightest_game(moves, budget.share(_DEADLOCK_SHARE))
    order = _LAST_KLONDIKE_ORDER if is_endless else USUAL_ORDER
    return winning_line(moves, budget, lambda state: is_lost(state) or tightest.is_lost(state, budget), order)
