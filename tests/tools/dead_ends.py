"""Plays games to their end as a casual player would, to see whether the no-move notice then shows.

`python -m tests.tools.dead_ends 40` measures it for so many deals of each game.
"""

import random
import sys
import time
from contextlib import suppress

from programs.cards.deal import numbered_deal
from programs.cards.sight import cards_in_sight, seen_after
from programs.games.menus import GAMES
from programs.solver.coach.dead_end import MOST_STATES, dead_end, is_progress
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.search.untuned import honest_moves, standing

IDLE_PLAYS, MOST_PLAYS = 150, 3000


def played_out(game, deal):
    """The last position, and what was seen. The player takes any gain, and gives up without one."""
    chance, position = random.Random(deal), game.deal(numbered_deal(deal).deck)
    seen, idle = cards_in_sight(game, position), 0
    for _ in range(MOST_PLAYS):
        options = list(honest_moves(game, position))
        if game.is_won(position) or not options or idle > IDLE_PLAYS:
            break
        gains = [option for option in options if is_progress(game, position, *option, seen)]
        idle = 0 if gains else idle + 1

        def worth(option):
            move, after = option
            return move.source not in game.turns, standing(game, after), chance.random()

        _, after = max(gains, key=worth) if gains else chance.choice(options)
        seen, position = seen_after(game, seen, position, after), after
    return position, seen


def notices(name, deals):
    """For each deal that was lost, and in which nothing more could be gained: whether the notice shows,
    and the seconds that finding out took. A far longer search decides whether anything could."""
    game = GAMES[name]()
    for deal in deals:
        position, seen = played_out(game, deal)
        start = time.process_time()
        try:
            if dead_end(game, position, seen, Budget(600)):
                yield True, time.process_time() - start
        except Exhausted:
            seconds = time.process_time() - start
            with suppress(Exhausted):
                if not dead_end(game, position, seen, Budget(600), most=40 * MOST_STATES):
                    continue
            yield False, seconds


def main():
    for name in sys.argv[2:] or [name for name, game in GAMES.items() if not game.is_always_winnable]:
        shown, seconds = zip(*notices(name, range(1, int(sys.argv[1]) + 1)), strict=True)
        print(f"{name}: {sum(shown)} of {len(shown)}, in at most {1000 * max(seconds):.0f} ms", flush=True)


if __name__ == "__main__":
    main()
