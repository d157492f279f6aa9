"""Klondike: the easier game of `open_hand` proves many losses at once; `table_search` decides the rest.

Those modules and `table` name the shortcuts.
"""

from programs.cards.game import Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.budget import Budget
from programs.solver.parts.open_hand import is_lost_with_open_hand
from programs.solver.parts.runs import Runs
from programs.solver.parts.table import Table
from programs.solver.parts.table_search import winning_line

RUNS = Runs(builds_on)


def search(game: TurningGame, position: Position, budget: Budget) -> list[Move] | None:
    table = Table(game, position, RUNS, fills_space=lambda card: builds_on(card, None))
    return None if is_lost_with_open_hand(table, budget) else winning_line(table, budget)
