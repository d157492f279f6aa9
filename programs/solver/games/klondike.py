"""Klondike and Vegas: Klondike's engine, which drops a state if it is lost even in an easier game.

The modules of `klondike_engine` name the shortcuts. The engine asks the game how its Hand is turned.
"""

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.budget import Budget
from programs.solver.klondike_engine.moves import MoveGenerator, State
from programs.solver.klondike_engine.one_pass import is_lost_in_one_pass
from programs.solver.klondike_engine.open_hand import OpenHand
from programs.solver.klondike_engine.runs import Runs
from programs.solver.klondike_engine.search import winning_line

RUNS = Runs(builds_on)


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: builds_on(card, None))


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    open_hand = OpenHand(moves, budget)

    def is_lost(state: State) -> bool:
        return (moves.game.redeals == 0 and is_lost_in_one_pass(moves, state)) or open_hand.is_lost(state)

    return winning_line(moves, budget, is_lost)
