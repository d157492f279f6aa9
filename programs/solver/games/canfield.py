"""Canfield: Klondike's engine, with the Talon's cards locked. Its modules name the shortcuts."""

from programs.cards.game import Move
from programs.cards.position import TALON, Position
from programs.games.canfield import builds_on
from programs.games.families.turning import TurningGame
from programs.solver import plain
from programs.solver.budget import Budget
from programs.solver.klondike_engine.moves import MoveGenerator
from programs.solver.klondike_engine.plans import PileTooLong
from programs.solver.klondike_engine.runs import Runs
from programs.solver.klondike_engine.search import winning_line

RUNS = Runs(builds_on)


def search(game: TurningGame, position: Position, budget: Budget) -> list[Move] | None:
    moves = MoveGenerator(game, position, RUNS, fills_space=lambda card: True, talon=position[TALON])
    try:
        return winning_line(moves, budget)
    except PileTooLong:
        # The engine allows such a pile more than the rules do. Another line may still win.
        return plain.search(game, position, budget)
