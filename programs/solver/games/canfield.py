"""Canfield: Klondike's engine, with the Talon's cards locked. Its modules name the shortcuts."""

from programs.cards.game import Game, Move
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


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: True, talon=position[TALON])


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    try:
        return winning_line(moves_from(game, position), budget, lambda _: False)
    except PileTooLong:
        # The engine allows such a pile more than the rules do. Another line may still win.
        return plain.search(game, position, budget)
