"""Makes the lists of winnable deals, for all games or for those named."""

import argparse
import itertools
import textwrap
from functools import partial

from programs.cards.deal import numbered_deal
from programs.cards.game import ROW_CHOICES, STANDARD, Options
from programs.games.menus import GAMES
from programs.solver.running.batch import on_all_cores, solve_deal
from programs.solver.verdict import Outcome
from programs.solver.winnable import list_path

_DEALS_PER_GAME = 500
_SECONDS = 0.25
"""The time is short, so that a hint on any of these deals comes at once."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    for name in parser.parse_args().games:
        for rows in ROW_CHOICES if GAMES[name].offers_rows else (STANDARD.rows,):
            game = GAMES[name](Options(rows=rows))
            verdicts = on_all_cores(
                partial(solve_deal, game, seconds=_SECONDS), map(numbered_deal, range(1, 1_000_000))
            )
            won = (str(deal.number) for deal, verdict in verdicts if verdict.outcome is Outcome.WINNABLE)
            numbers = list(itertools.islice(won, _DEALS_PER_GAME))
            verdicts.close()
            list_path(game).write_text(textwrap.fill(" ".join(numbers), 100) + "\n", encoding="ascii")
            print(f"{list_path(game).name}: {len(numbers)} of the first {numbers[-1]} deals", flush=True)


if __name__ == "__main__":
    main()
