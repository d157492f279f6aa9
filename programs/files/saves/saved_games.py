"""The files of games that are unfinished, or whose result is not yet recorded."""

from typing import NoReturn

from programs.cards.game import Game
from programs.files.saves.format import FORMAT, Saved, as_document, parse_document
from programs.files.saves.names import ENDING, is_save_of
from programs.files.store.disk import FileError
from programs.files.store.document import Damaged, read_document, write_document
from programs.files.store.folder import Folder


def is_behind(saved: Saved, other: Saved) -> bool:
    """Whether `other`, a copy of the same game, has all the play that `saved` has."""
    mine, theirs = saved.history, other.history
    return not saved.pending and mine.origin == theirs.origin and theirs.log.startswith(mine.log)


class SavedGames:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def names(self, game: type[Game]) -> list[str]:
        return sorted(name for name in self._folder.names() if is_save_of(game, name))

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
        kept_as = name[: -len(ENDING)] + ".BAD"
        self._folder.rename(name, kept_as)
        raise FileError(f"A saved game is damaged, and is kept as {kept_as}")
