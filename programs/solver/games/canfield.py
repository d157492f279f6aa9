"""Canfield: the search of `table`, which names the shortcuts."""

from collections import Counter

from programs.cards.game import Move, Refusal
from programs.cards.position import TALON, Position
from programs.games.canfield import builds_on
from programs.games.families.turning import TurningGame
from programs.solver import plain
from programs.solver.budget import Budget
from programs.solver.games.card_sets import CardSet
from programs.solver.games.plans import line_for
from programs.solver.games.runs import Runs
from programs.solver.games.table import State, Table

RUNS = Runs(builds_on)


def search(game: TurningGame, position: Position, budget: Budget) -> list[Move] | None:
    visits: Counter[tuple[CardSet, CardSet]] = Counter()

    def cost(state: State) -> float:
        talon, _, home, _, _ = state
        visits[talon, home] += 1
        return 3 * talon.bit_count() - home.bit_count() + visits[talon, home] / 20

    table = Table(game, position, RUNS, lambda card: True, position[TALON])
    plan = table.plan(cost, budget)
    if plan is None:
        return None
    try:
        return line_for(plan, game, position, table.piles, RUNS)
    except Refusal:
        # Sets of cards cannot tell that a pile of 26 or more would be moving onto its own top card.
        return plain.search(game, position, budget)
