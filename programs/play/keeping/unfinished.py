"""The unfinished games: which to offer, and in what order. Only the one that is offered is read."""

import time
from collections import Counter
from collections.abc import Collection, Generator, Iterator
from contextlib import suppress

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.files.saves.format import Saved
from programs.files.saves.names import SaveName, new_name
from programs.files.saves.saved_games import SavedGames
from programs.files.store.disk import FileError
from programs.play.events import Event, Told
from programs.play.keeping.saved_game import SavedGame
from programs.play.profile import Profile


def copies_of(saves: SavedGames, name: SaveName) -> Iterator[tuple[SaveName, Saved]]:
    """Yield the other files of the same game that can be read."""
    for other in saves.names():
        if other.game_id == name.game_id and other != name and (copy := saves.peek(other)):
            yield other, copy


class Unfinished:
    def __init__(self, profile: Profile, ended_here: Collection[str]) -> None:
        """`ended_here` has the ids of games that have ended, though their files could not be told so."""
        self._profile = profile
        self._saves = profile.saves
        self._ended_here = ended_here

    def newest(
        self, kind: type[Game], order: tuple[SaveName, ...] = ()
    ) -> Generator[Event, None, SavedGame | None]:
        """Return the first of `order` that is left, or else the newest.

        Files that can't be read are reported.
        """
        names = dict.fromkeys(self._names(kind))
        queue = list(dict.fromkeys(name for name in order if name in names) | names)
        for index, name in enumerate(queue):
            try:
                if (saved := self._saves.load(name)) and not saved.pending:
                    return SavedGame(name, saved, tuple(queue[index + 1 :]))
            except FileError as error:
                yield Told(str(error))
        return None

    def of_deal(self, game: Game, deal: Deal) -> SavedGame | None:
        """Return the newest unfinished game of this deal."""
        for name in self._names(type(game)):
            if (saved := self._saves.peek_if_of(name, game, deal)) and not saved.pending:
                return SavedGame(name, saved, (), deal)
        return None

    def claim(self, found: SavedGame) -> tuple[SaveName, Saved] | None:
        """Take the game as it is by now, under a new name.

        Another program that plays it goes on with a copy.
        """
        copies = [n for n in self._names(type(found.saved.tally.game)) if n.game_id == found.name.game_id]
        if not copies:
            return None
        name, claimed = (
            found.name if found.name in copies else copies[0],
            new_name(found.name.game_id, time.time()),
        )
        with suppress(FileError):  # A file that can't be renamed can still be read.
            self._profile.folder.rename(name.file, claimed.file)
            name = claimed
        return (claimed, saved) if (saved := self._saves.load(name)) else None

    def if_unchanged(self, found: SavedGame) -> Saved | None:
        """Return the game that was offered, unless it has been played on, or has ended, since."""
        is_left = found.name in self._names(type(found.saved.tally.game))
        saved = self._saves.load(found.name) if is_left else None
        return saved if saved and saved.history == found.saved.history else None

    def _names(self, kind: type[Game]) -> list[SaveName]:
        """List the games, newest first, without any copy that another copy is ahead of."""
        names = []
        with suppress(FileError):  # Catching up on results has reported it.
            names = [
                n for n in self._saves.names() if n.game == kind.name and n.game_id not in self._ended_here
            ]
        copies = Counter(name.game_id for name in names)
        rivals = {
            name: saved for name in names if copies[name.game_id] > 1 and (saved := self._saves.peek(name))
        }
        ahead: list[SaveName] = []
        for name in sorted(rivals, key=lambda name: (-len(rivals[name].history.log), not name.ended)):
            if not any(
                other.game_id == name.game_id and rivals[name].is_behind(rivals[other]) for other in ahead
            ):
                ahead.append(name)
        return [name for name in names if not name.ended and (name not in rivals or name in ahead)]
