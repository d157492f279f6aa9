"""Canfield: Klondike's engine, with the Talon's cards locked. Its modules name the shortcuts."""

from contextlib import suppress

from programs.cards.game import Game, Move
from programs.cards.position import TALON, Position
from programs.games.canfield import builds_on
from programs.games.families.turning import TurningGame
from programs.solver import plain
from programs.solver.budget import Budget, Exhausted
from programs.solver.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.klondike_engine.moves import MoveGenerator
from programs.solver.klondike_engine.plans import PileTooLong
from programs.solver.klondike_engine.runs import Runs
from programs.solver.klondike_engine.search import Order, cards_home, cards_out_of_stock, winning_line

RUNS = Runs(builds_on)

# Nearly all hard deals can be won, and two unlike orders seldom go astray in the same one.
_FIRST_ORDER = Order(cards_home, locked_cost=3.5, repeat_cost=0.1, early_rank_cost=-0.7)
_SECOND_ORDER = Order(cards_out_of_stock, home_cost=-0.3, locked_cost=4)
_FIRST_SHARE = 0.5


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: True, talon=position[TALON])


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    is_lost = HarmlessMoves(moves).is_lost
    try:
        with suppress(Exhausted, PileTooLong):
            return winning_line(moves, budget.share(_FIRST_SHARE), is_lost, _FIRST_ORDER)
        return winning_line(moves, budget, is_lost, _SECOND_ORDER)
    except PileTooLong:
        # The engine allows such a pile more than the rules do. Another line may still win.
        return plain.search(game, position, budget)
