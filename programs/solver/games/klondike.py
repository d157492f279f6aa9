"""Klondike and Vegas: an easier game proves many losses at once, and Klondike's engine decides the rest.

The modules of `klondike_engine` name the shortcuts. The engine asks the game how its Hand is turned.
"""

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.budget import Budget
from programs.solver.klondike_engine.moves import MoveGenerator
from programs.solver.klondike_engine.open_hand import is_lost_with_open_hand
from programs.solver.klondike_engine.runs import Runs
from programs.solver.klondike_engine.search import winning_line

RUNS = Runs(builds_on)


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: builds_on(card, None))


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    return None if is_lost_with_open_hand(moves, budget) else winning_line(moves, budget)
