"""Grades winnable deals, for all games or for those named. A new game gets its list of daily deals too."""

import argparse
import json
import textwrap

from programs.cards.game import ROW_CHOICES, STANDARD, Game, Options
from programs.games.menus import GAMES
from programs.solver.winnable import LEVELS_FILE, daily_deals, list_name, list_path
from tests.tools.grading import find_winnable, graded

_DAILY_DEALS, _GRADED_DEALS = 500, 600


def make_lists(game: Game) -> None:
    """No deal of a level is a daily one, since playing it, or a hint on it, would spoil that day."""
    if not (daily := daily_deals(game)):
        daily = find_winnable(game, 1, _DAILY_DEALS)
        list_path(game).write_text(textwrap.fill(" ".join(map(str, daily)), 100) + "\n", encoding="ascii")
    levels = graded(game, find_winnable(game, daily[-1] + 1, _GRADED_DEALS))
    lists = json.loads(LEVELS_FILE.read_bytes()) | {list_name(game): levels}
    lines = (f'"{name}":{json.dumps(each, separators=(",", ":"))}' for name, each in sorted(lists.items()))
    LEVELS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    for name in parser.parse_args().games:
        for rows in ROW_CHOICES if GAMES[name].offers_rows else (STANDARD.rows,):
            make_lists(game := GAMES[name](Options(rows=rows)))
            print(list_name(game), flush=True)


if __name__ == "__main__":
    main()
