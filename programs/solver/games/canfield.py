"""Canfield: the search of `table_search`. That module and `table` name the shortcuts."""

from programs.cards.game import Move
from programs.cards.position import TALON, Position
from programs.games.canfield import builds_on
from programs.games.families.turning import TurningGame
from programs.solver import plain
from programs.solver.budget import Budget
from programs.solver.parts.plans import PileTooLong
from programs.solver.parts.runs import Runs
from programs.solver.parts.table import Table
from programs.solver.parts.table_search import winning_line

RUNS = Runs(builds_on)


def search(game: TurningGame, position: Position, budget: Budget) -> list[Move] | None:
    table = Table(game, position, RUNS, fills_space=lambda card: True, talon=position[TALON])
    try:
        return winning_line(table, budget)
    except PileTooLong:
        # The engine allows such a pile more than the rules do. Another line may still win.
        return plain.search(game, position, budget)
