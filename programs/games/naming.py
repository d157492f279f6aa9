"""The names of the programs, and which games a typed name fits."""

import re
from collections.abc import Iterable

from programs.cards.game import Game

OTHER_PROGRAM = {"PATIENCE": "ABROAD", "ABROAD": "PATIENCE"}


def games_fitting(text: str, games: Iterable[type[Game]]) -> list[type[Game]]:
    """Go by the start of a game's name or, failing that, of its title or of any word in its name."""
    wanted, games = "-".join(re.findall(r"[^\s_,-]+", text.lower())), list(games)
    return [game for game in games if game.name.startswith(wanted)] or [
        game
        for game in games
        if game.title.lower().replace(" ", "-").startswith(wanted) or f"-{wanted}" in game.name
    ]
