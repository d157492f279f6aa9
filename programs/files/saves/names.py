"""The names of saved games' files.

A game keeps one id for life. Each program that plays it writes a file of its own, named GAME-ID.SAV or, once
resumed, GAME-ID-COPY.SAV. So a save needs no lock, and no program can write over another's progress.
"""

import os

from programs.cards.game import Game

ENDING = ".SAV"


def new_name(game: Game) -> str:
    return f"{game.name}-{os.urandom(4).hex()}{ENDING}".upper()


def copy_name(name: str, game: Game) -> str:
    return f"{id_of(name, game)}-{os.urandom(3).hex()}{ENDING}".upper()


def id_of(name: str, game: type[Game] | Game) -> str:
    """The part of a file's name that all copies of one game share."""
    start = len(game.name) + 1
    return name[:start].upper() + name[start : -len(ENDING)].upper().partition("-")[0]


def is_save_of(game: type[Game], name: str) -> bool:
    return name.upper().startswith(game.name.upper() + "-") and name.upper().endswith(ENDING)
