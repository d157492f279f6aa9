"""All the games, by program and by name. A program's start-up needs only its own menu."""

import re

from programs.cards.game import Game
from programs.games import abroad_menu, patience_menu

MENUS = {"PATIENCE": patience_menu.MENU, "ABROAD": abroad_menu.MENU}
GAMES = {game.name: game for menu in MENUS.values() for game in menu}


def program_of(game: str) -> str:
    return next(program for program, games in MENUS.items() if GAMES[game] in games)


def find_game(program: str, text: str) -> type[Game]:
    """Find a game by the start of its name or, failing that, of its title or of any word in its name."""
    wanted = "-".join(re.findall(r"[^\s_-]+", text.lower()))
    for owner in sorted(MENUS, key=lambda name: name != program):
        games = MENUS[owner]
        fitting = [game for game in games if game.name.startswith(wanted)] or [
            game
            for game in games
            if game.title.lower().replace(" ", "-").startswith(wanted) or f"-{wanted}" in game.name
        ]
        names = ", ".join(game.name for game in fitting)
        if fitting and owner != program:
            raise ValueError(f"{names} is in {owner}; try {owner} {fitting[0].name}")
        if len(fitting) > 1:
            raise ValueError(f"{text!r} fits more than one game: {names}")
        if fitting:
            return fitting[0]
    raise ValueError(
        f"no game is called {text[:30]!r}; choose from {', '.join(g.name for g in MENUS[program])}"
    )
