"""Shows that the levels differ: `python -m tests.tools.levels [GAME...]`.

Fresh winnable deals, which are in no list, are graded as the lists' were. A casual player then plays each
twice more, with seeds that had no part in the grading.
"""

import sys
from functools import partial
from random import Random
from statistics import fmean

from programs.cards.deal import LEVELS, numbered_deal
from programs.games.menus import GAMES
from programs.solver.running.batch import on_all_cores
from tests.tools.grading import find_winnable, graded
from tests.tools.players import CASUAL, showing

FIRST_DEAL, DEALS, GAMES_A_DEAL = 3_000_001, 90, 2


def casual_share(game, deal):
    chance = Random(f"check {deal.number}")
    return fmean(showing(game, game.deal(deal.deck), CASUAL, chance).won for _ in range(GAMES_A_DEAL))


def row(game):
    shares = {
        level: fmean(
            share for _, share in on_all_cores(partial(casual_share, game), map(numbered_deal, deals))
        )
        for level, deals in graded(game, find_winnable(game, FIRST_DEAL, DEALS)).items()
    }
    return " | ".join(
        [game.title, *(f"{100 * shares[each]:.0f}" if each in shares else "-" for each in LEVELS)]
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        print(f"| {row(GAMES[name]())} |", flush=True)
