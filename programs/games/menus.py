"""All the games, by program and by name. A program's start-up needs only its own menu."""

from programs.games import abroad_menu, patience_menu

MENUS = {"PATIENCE": patience_menu.MENU, "ABROAD": abroad_menu.MENU}
GAMES = {game.name: game for menu in MENUS.values() for game in menu}
