"""Klondike: the search of `table`, which the easier game of `open_hand` may make needless.

Those two modules name the shortcuts.
"""

from collections import Counter
from collections.abc import Callable

from programs.cards.game import Move
from programs.cards.position import Position
from programs.games.families.turning import TurningGame
from programs.games.klondike import builds_on
from programs.solver.budget import Budget
from programs.solver.games.card_sets import CardSet
from programs.solver.games.open_hand import is_lost_with_open_hand
from programs.solver.games.plans import line_for
from programs.solver.games.runs import Runs
from programs.solver.games.table import State, Table

RUNS = Runs(builds_on)


def search(game: TurningGame, position: Position, budget: Budget) -> list[Move] | None:
    visits: Counter[CardSet] = Counter()

    def cost(state: State) -> float:
        locked, stock, home, _, _ = state
        # Each state makes the next with these locked cards dearer, so no dead end holds the search for long.
        visits[locked] += 1
        return 3 * locked.bit_count() + stock.bit_count() - home.bit_count() + visits[locked] / 20

    return search_by(cost, game, position, budget)


def search_by(
    cost: Callable[[State], float], game: TurningGame, position: Position, budget: Budget
) -> list[Move] | None:
    table = Table(game, position, RUNS, lambda card: builds_on(card, None))
    if is_lost_with_open_hand(table, budget):
        return None
    plan = table.plan(cost, budget)
    return None if plan is None else line_for(plan, game, position, table.piles, RUNS)
