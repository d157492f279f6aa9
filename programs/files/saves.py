"""The files of games that are unfinished, or whose result is not yet recorded.

A game keeps one id for life. Each program that plays it writes a file of its own, named GAME-ID.SAV or, once
resumed, GAME-ID-COPY.SAV. So a save needs no lock, and no program can write over another's progress.
"""

import os
from collections.abc import Iterable
from typing import NoReturn

from programs.cards.game import Game
from programs.files.disk import FileError
from programs.files.document import Damaged, read_document, write_document
from programs.files.folder import Folder
from programs.files.save_format import FORMAT, Saved, as_document, parse_document

_ENDING = ".SAV"


def new_name(game: Game) -> str:
    return f"{game.name}-{os.urandom(4).hex()}{_ENDING}".upper()


def id_of(name: str, game: type[Game] | Game) -> str:
    """The part of a file's name that all copies of one game share."""
    start = len(game.name) + 1
    return name[:start].upper() + name[start : -len(_ENDING)].upper().partition("-")[0]


def _is_of(game: type[Game], name: str) -> bool:
    return name.upper().startswith(game.name.upper() + "-") and name.upper().endswith(_ENDING)


def copy_name(name: str, game: Game) -> str:
    return f"{id_of(name, game)}-{os.urandom(3).hex()}{_ENDING}".upper()


def is_behind(saved: Saved, other: Saved) -> bool:
    """Whether `other`, a copy of the same game, has all the play that `saved` has."""
    mine, theirs = saved.history, other.history
    return not saved.pending and mine.origin == theirs.origin and theirs.log.startswith(mine.log)


class SavedGames:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def names(self, game: type[Game]) -> list[str]:
        return sorted(name for name in self._folder.names() if _is_of(game, name))

    def has_any(self, games: Iterable[type[Game]]) -> set[type[Game]]:
        """Going by the files' names alone."""
        names = self._folder.names()
        return {game for game in games if any(_is_of(game, name) for name in names)}

    def save(self, name: str, saved: Saved) -> None:
        # Waiting for the disk at each move would be felt.
        write_document(self._folder, name, FORMAT, as_document(saved), durable=bool(saved.pending))

    def load(self, name: str, game: type[Game]) -> Saved | None:
        """None if it has gone."""
        try:
            return read_document(self._folder, name, FORMAT, lambda document: parse_document(document, game))
        except Damaged:
            self.set_aside(name)

    def set_aside(self, name: str) -> NoReturn:
        """Keep a damaged file under another name, so that it is reported only once."""
        kept_as = name[: -len(_ENDING)] + ".BAD"
        self._folder.rename(name, kept_as)
        raise FileError(f"A saved game is damaged, and is kept as {kept_as}")
