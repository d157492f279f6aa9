"""Measures the chances on fresh deals: `python -m tests.tools.calibration [GAME...]`.

A third of the games are advice's from the deal, and the others start carelessly. A fifth of the scale is well
filled if at least 100 games have a stop in it.
"""

import argparse
from statistics import fmean

from programs.games.menus import GAMES
from programs.solver.chance.model import model_of
from tests.tools.fit_chances import GAMES_FITTED
from tests.tools.labelled_games import labelled_games

FIRST_DEAL, DEALS = 200_001, 450
MORE_DEALS = {"canfield": 1200, "four-kingdoms": 1200, "dimaryp": 1200, "great-wall": 1200, "sir-tommy": 900}
"""In these games 450 deals could not tell a gap from chance."""
WELL_FILLED = 100


def worst_gap(stops):
    """Each stop is a game's number, its chance, and whether it was won."""
    fifths = [[stop for stop in stops if min(int(5 * stop[1]), 4) == fifth] for fifth in range(5)]
    filled = [fifth for fifth in fifths if len({number for number, _, _ in fifth}) >= WELL_FILLED]
    gaps = [abs(fmean(chance - won for _, chance, won in fifth)) for fifth in filled]
    return f"{100 * max(gaps):.0f} ({len(gaps)})" if gaps else "-"


def row(name, games):
    model = model_of(GAMES[name]())
    stops = [
        (n, model.outlook(each).chance, game.won) for n, (game, rows) in enumerate(games) for each in rows
    ]
    good, bad = ([stop for stop in stops if games[stop[0]][0].is_careless == kind] for kind in (False, True))
    rate, brier = fmean(won for *_, won in stops), fmean((chance - won) ** 2 for _, chance, won in stops)
    gaps = " | ".join(map(worst_gap, (stops, good, bad)))
    return f"| {GAMES[name].title} | {gaps} | {brier:.3f} | {rate * (1 - rate):.3f} |"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=[name for name in GAMES if name in GAMES_FITTED])
    parser.add_argument("--scratch")
    arguments = parser.parse_args()
    print(
        "| Game | Worst gap | After good play | After bad | Brier | Flat rate's |\n|---|--:|--:|--:|--:|--:|"
    )
    for name in arguments.games:
        deals = range(FIRST_DEAL, FIRST_DEAL + MORE_DEALS.get(name, DEALS))
        print(row(name, labelled_games(name, deals, arguments.scratch)), flush=True)


if __name__ == "__main__":
    main()
