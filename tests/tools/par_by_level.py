"""Measures Par on the first deals of each level: `python -m tests.tools.par_by_level [GAME...]`."""

import math
import sys
from functools import partial

from programs.cards.deal import numbered_deal
from programs.games.menus import GAMES
from programs.play.coach.par import DEALS_A_LEVEL
from programs.solver.advice.adviser import play_fairly
from programs.solver.running.batch import on_all_cores
from programs.solver.search.budget import Budget
from programs.solver.winnable import deals_by_level


def is_won(game, deal):
    return play_fairly(game, game.deal(deal.deck), Budget(math.inf)).won


def wins(game, deals):
    return sum(won for _, won in on_all_cores(partial(is_won, game), map(numbered_deal, deals)))


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        levels = deals_by_level(game := GAMES[name]())
        print(
            name,
            {str(level): wins(game, deals[:DEALS_A_LEVEL]) for level, deals in levels.items()},
            flush=True,
        )
