"""Measures the advice: `python -m tests.tools.fair_play 1-300 klondike golf`, by default in every game.

Times are of this process's own work, so other load on the machine matters little.
"""

import math
import sys
import time

from programs.cards.deal import numbered_deal
from programs.games.menus import GAMES
from programs.solver.advice.adviser import advised_plays
from programs.solver.search.budget import Budget


def measure(game, deals):
    wins, longest, slowest, start = 0, 0, 0.0, time.process_time()
    score = 0
    for number in deals:
        position, plays, asked = game.deal(numbered_deal(number).deck), 0, time.process_time()
        for _, after in advised_plays(game, position, Budget(math.inf)):
            slowest, asked = max(slowest, time.process_time() - asked), time.process_time()
            position, plays = after, plays + 1
        slowest = max(slowest, time.process_time() - asked)
        wins, longest = wins + game.is_won(position), max(longest, plays)
        score += game.score(position)
    return (
        f"{game.name}: won {wins} of {len(deals)}; mean score {score / len(deals):.1f};"
        f" {(time.process_time() - start) / len(deals):.2f} s a game;"
        f" slowest advice {slowest:.2f} s; longest game {longest} plays"
    )


if __name__ == "__main__":
    first, last = map(int, sys.argv[1].split("-"))
    for name in sys.argv[2:] or GAMES:
        print(measure(GAMES[name](), range(first, last + 1)), flush=True)
