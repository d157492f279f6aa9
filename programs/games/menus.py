"""All the games, by program and by name. A program's start-up needs only its own menu."""

from programs.cards.game import Game
from programs.games import abroad_menu, patience_menu
from programs.games.naming import games_fitting

MENUS = {"PATIENCE": patience_menu.MENU, "ABROAD": abroad_menu.MENU}
VARIANTS = {"PATIENCE": patience_menu.VARIANTS, "ABROAD": ()}
GAMES_OF = {program: (*MENUS[program], *VARIANTS[program]) for program in MENUS}
GAMES = {game.name: game for games in GAMES_OF.values() for game in games}


def program_of(game: str) -> str:
    return next(program for program, games in GAMES_OF.items() if GAMES[game] in games)


def find_any_game(program: str, text: str) -> type[Game]:
    """Look in this program's menu first. Raises ValueError unless the text fits just one game."""
    for games in (MENUS[program], *MENUS.values(), *VARIANTS.values()):
        if len(fitting := games_fitting(text, games)) > 1:
            raise ValueError(f"{text!r} fits more than one game: {', '.join(game.name for game in fitting)}")
        if fitting:
            return fitting[0]
    raise ValueError(
        f"no game is called {text[:30]!r}; choose from {', '.join(g.name for g in MENUS[program])}"
    )


def find_game(program: str, text: str) -> type[Game]:
    """Raises ValueError unless the text fits just one game, and that is this program's."""
    game = find_any_game(program, text)
    if (owner := program_of(game.name)) != program:
        raise ValueError(f"{game.name} is in {owner}; try {owner} {game.name}")
    return game
