"""The search that Klondike, Vegas and Canfield share: level by level, where a level is the number of draws.

Shortcut, besides those of `table`: states that differ only in how far the Hand is turned differ only in which
card can be drawn from it next. One that offers no new card is dropped.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from programs.cards.game import Move
from programs.solver.budget import Budget
from programs.solver.level_search import level_by_level
from programs.solver.parts.card_sets import CardSet
from programs.solver.parts.plans import Plan, line_for
from programs.solver.parts.runs import ALL
from programs.solver.parts.table import State, Table

_WON: State = (0, 0, ALL, 0, 0)
_STATE_WEIGHT = 2

# Against 1 gained for each card that is home, and 1 for each space.
_LOCKED_COST = 2
_WASTED_COST = 2
"""For each card in a waste pile that is never turned back over."""
_WRAPPED_COST = 4
"""For each card of the last rank that is built on one of the first, which it may bury for good."""
_REPEAT_COST = 0.2
"""For each earlier state with the same cards locked and home, so that no dead end crowds out the rest."""


def winning_line(table: Table, budget: Budget) -> list[Move] | None:
    offered: dict[tuple[CardSet, ...], CardSet] = {}
    repeats: Counter[tuple[CardSet, CardSet]] = Counter()
    wasted_cost = 0 if table.game.redeals is None else _WASTED_COST
    wrappers = table.foundations.lasts & table.runs.builders

    def successors(state: State) -> Iterator[tuple[Plan, State]]:
        for plan, after in table.steps(state):
            layout, reach = after[:-1], table.stock.reach(after[1], after[-1]).cards
            known = offered.get(layout)
            if known is None or reach & ~known:
                offered[layout] = reach | (known or 0)
                yield plan, after

    def appraise(state: State, _: int) -> tuple[int, float]:
        locked, stock, home, bottoms, turned = state
        drawn = ALL ^ locked ^ stock
        repeats[locked, home] += 1
        return drawn.bit_count(), (
            bottoms.bit_count()
            - home.bit_count()
            + _LOCKED_COST * locked.bit_count()
            + wasted_cost * turned
            + _WRAPPED_COST * (wrappers & drawn & ~(home | bottoms)).bit_count()
            + _REPEAT_COST * repeats[locked, home]
        )

    steps = level_by_level([table.start], successors, _WON.__eq__, appraise, budget, weight=_STATE_WEIGHT)
    if steps is None:
        return None
    return line_for(tuple(chain(*steps)), table.game, table.position, table.piles, table.runs)
