"""All the games, by program and by name. A program's start-up needs only its own menu."""

from programs.cards.game import Game
from programs.games import abroad_menu, patience_menu
from programs.games.naming import games_fitting

MENUS = {"PATIENCE": patience_menu.MENU, "ABROAD": abroad_menu.MENU}
GAMES = {game.name: game for menu in MENUS.values() for game in menu}


def program_of(game: str) -> str:
    return next(program for program, games in MENUS.items() if GAMES[game] in games)


def find_game(program: str, text: str) -> type[Game]:
    """Raises ValueError unless the text fits just one game, and that is this program's."""
    for owner in sorted(MENUS, key=lambda name: name != program):
        fitting = games_fitting(text, MENUS[owner])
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
