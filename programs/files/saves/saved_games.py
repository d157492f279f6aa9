"""The files of one program's games that are unfinished, or whose results are not yet recorded."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.files.saves.card_text import pile_text
from programs.files.saves.format import FORMAT, Saved, as_document, from_document
from programs.files.saves.names import SaveName, new_name, save_names
from programs.files.saves.old_formats import upgraded
from programs.files.store.disk import Damaged, FileError
from programs.files.store.document import document_bytes, read_document
from programs.files.store.folder import Folder


class SavedGames:
    def __init__(self, folder: Folder, games: Iterable[type[Game]]) -> None:
        self._folder = folder
        self._kinds = {game.name: game for game in games}

    def names(self) -> list[SaveName]:
        """List the files, newest first. One that an older release named gets today's kind of name."""
        names = [name for name in save_names(self._folder.names()) if name.game in self._kinds]
        if all(name.copy for name in names):
            return names
        return save_names((name if name.copy else self._renamed(name)).file for name in names)

    def save(self, name: SaveName, saved: Saved) -> None:
        # Waiting for the disk at each move would be felt.
        write = self._folder.write if saved.pending else self._folder.write_quickly
        write(name.file, document_bytes(FORMAT, as_document(saved)))

    def load(self, name: SaveName) -> Saved | None:
        """Return None if the file has gone. A damaged file is renamed, so that it is reported only once."""
        try:
            return self.read(name)
        except Damaged:
            kept_as = name.file.rpartition(".")[0] + ".BAD"
            self._folder.rename(name.file, kept_as)
            raise FileError(f"A saved game is damaged, and is kept as {kept_as}") from None

    def peek(self, name: SaveName) -> Saved | None:
        """Load a file if it can be read. Its faults are left to be reported when its game is chosen."""
        with suppress(FileError):
            return self.read(name)
        return None

    def peek_if_of(self, name: SaveName, game: Game, deal: Deal) -> Saved | None:
        """Load a file only if it is of this deal. Searching its bytes first is far quicker than parsing."""
        with suppress(FileError):
            if name.game == game.name and pile_text(deal.deck).encode() in (
                self._folder.read(name.file) or b""
            ):
                saved = self.read(name)
                return saved if saved and saved.tally.game.options.rows == game.options.rows else None
        return None

    def read(self, name: SaveName) -> Saved | None:
        """Load a file, and leave it as it is even if it is damaged."""

        def parse(document: dict[str, Any]) -> Saved:
            if document["format"] == FORMAT:
                return from_document(document, self._kinds[name.game])
            return upgraded(document, self._kinds[name.game])

        return read_document(self._folder, name.file, FORMAT, parse)

    def _renamed(self, name: SaveName) -> SaveName:
        with suppress(FileError):
            if saved := self.read(name):
                renamed = new_name(name.game_id, saved.when, ended=bool(saved.pending))
                self._folder.rename(name.file, renamed.file)
                return renamed
        return name
