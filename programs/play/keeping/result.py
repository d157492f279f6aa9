"""Gets an ended game into the statistics and its Best Scores Table exactly once, whatever fails on the way.

The game's file says what is left to do, and is deleted last. Each step before that can be repeated, by this
program or by any other, without being done twice:

- The statistics note the game's id in the same write that counts it.
- Among the past games, it replaces any entry with its id.
- A .BST has no room for an id. So the game's file first notes how many entries like the new one the table
  has. If the table is later found to have more, the entry went in.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from programs.files.journal.past_games import PastGame
from programs.files.saves.format import Pending, Saved
from programs.files.saves.names import copy_name, id_of
from programs.files.saves.saved_games import is_behind
from programs.files.store.disk import FileError
from programs.play.profile import Profile
from programs.play.replay import keys_of
from programs.records.scores import Entry, ScoreTable


class Progress(NamedTuple):
    wants_name: bool = False
    trouble: str = ""
    """Why some of it must wait."""
    by_another: bool = False
    """Another program has recorded this game."""
    entered: tuple[ScoreTable, int | None] | None = None
    """The table, and the new entry's place in it."""
    unkept: str = ""
    """Why the game is not among the past games. No result waits for that."""


def pending_now(counts: bool, for_table: bool) -> Pending:
    return Pending(os.urandom(4).hex(), counts, for_table, time.strftime("%m/%d/%y"))


class Result:
    def __init__(self, profile: Profile, name: str, saved: Saved, pending: Pending) -> None:
        """`saved` has the `pending` too if, and only if, the file of that `name` has."""
        self._profile = profile
        self.file_name = name
        self._saved = saved
        self._pending = pending
        self._kind = type(saved.tally.game)
        self.done = False

    @property
    def is_safe(self) -> bool:
        """Whether nothing would be lost if the program ended now."""
        return self.done or self._saved.pending == self._pending

    @property
    def lacks_name(self) -> bool:
        return self._pending.for_table and self._pending.name is None

    def sign(self, name: str | None) -> None:
        """With no name, it stays off the table."""
        self._pending = self._pending._replace(name=name, for_table=name is not None)

    def record(self) -> Progress:
        """Do all that can be done now."""
        if self.done or not (self._pending.counts or self._pending.for_table or self._saved.pending):
            self.done = True
            return Progress()
        if self._saved.pending is None:
            with suppress(FileError):
                self._write()  # the lock may be long in coming
        try:
            with self._profile.folder.locked():
                return self._record()
        except FileError as error:
            with suppress(FileError):
                if self._is_still_there():
                    self._write()
            with suppress(FileError):
                return Progress(self._wants_name(), self._in_words(error))
            return Progress(trouble=self._in_words(error))

    def _record(self) -> Progress:
        if not self._is_still_there():
            self.done = True
            return Progress(by_another=True)
        progress, counted = Progress(), True
        self._write()  # counted and then lost, it could not even be won again
        try:
            if not self._count():
                self._delete()
                return Progress(by_another=True)
            progress = Progress(unkept=self._keep_for_review())
        except FileError as error:
            progress, counted = Progress(trouble=str(error)), False
        try:
            if self._pending.for_table and any(
                c.pending and c.pending.equals is not None for _, c in self._copies()
            ):
                # The statistics would have told so, had they been readable.
                self._pending, progress = (
                    self._pending._replace(for_table=False),
                    progress._replace(by_another=True),
                )
            if self._wants_name():
                return progress._replace(wants_name=True)
            if self._pending.name is not None and self._pending.for_table:
                progress = progress._replace(entered=self._enter(self._pending.name))
            self._pending = self._pending._replace(for_table=False)
            self._delete() if counted else self._write()
        except FileError as error:
            return progress._replace(trouble=self._in_words(error))
        return progress

    def _is_still_there(self) -> bool:
        """Also takes over whatever another program has done for it meanwhile."""
        if self._saved.pending is None:
            return True
        fresh = self._profile.saves.load(self.file_name, self._kind)
        if fresh and fresh.pending and fresh.pending != self._saved.pending:
            self._saved, self._pending = fresh, fresh.pending
        return fresh is not None

    def _count(self) -> bool:
        """False if another ending of the same game has been counted."""
        game_id, (token, counts, *_) = id_of(self.file_name, self._kind), self._pending
        return not counts or self._profile.statistics.record(self._saved.tally, game_id, token)

    def _keep_for_review(self) -> str:
        """Returns why that failed, if it did."""
        tally, history = self._saved.tally, self._saved.history
        if not self._pending.counts or (keys := keys_of(tally, history)) is None:
            return ""
        facts = self._pending.date, tally.won, bool(tally.helped), tally.score, tally.moves
        try:
            self._profile.past_games.add(
                PastGame(id_of(self.file_name, self._kind), tally.game, tally.deal, keys, *facts)
            )
        except FileError as error:
            return str(error)
        return ""

    def _entry(self, name: str) -> Entry:
        tally = self._saved.tally
        counts = tally.cheats_or_piles, tally.score, tally.moves, tally.errors, int(tally.seconds)
        return Entry(name, self._pending.date, *counts)

    def _wants_name(self) -> bool:
        return self.lacks_name and self._profile.scores.qualifies(self._kind.name, self._entry(""))

    def _enter(self, name: str) -> tuple[ScoreTable, int | None] | None:
        scores, game, entry = self._profile.scores, self._kind.name, self._entry(name)
        equals = scores.count(game, entry)
        if self._pending.equals is not None and equals > self._pending.equals:
            return None
        try:
            self._pending = self._pending._replace(equals=equals)
            self._write()
            return scores.record(game, entry)
        except FileError:
            self._pending = self._pending._replace(equals=None)
            with suppress(FileError):
                self._write()
            raise

    def _write(self) -> None:
        if self._saved.pending == self._pending:
            return
        saved = self._saved._replace(pending=self._pending)
        try:
            self._profile.saves.save(self.file_name, saved)
        except FileError:
            if self._saved.pending:
                raise
            # The file of the unfinished game may be read-only, or held open.
            name = copy_name(self.file_name, saved.tally.game)
            self._profile.saves.save(name, saved)
            self.file_name = name
        self._saved = saved

    def _copies(self) -> Iterator[tuple[str, Saved]]:
        """The other files of this game that can be read."""
        saves, game_id = self._profile.saves, id_of(self.file_name, self._kind)
        for name in saves.names(self._kind):
            if name != self.file_name and id_of(name, self._kind) == game_id:
                with suppress(FileError):
                    if copy := saves.load(name, self._kind):
                        yield name, copy

    def _delete(self) -> None:
        """This file, and any copy of the game that has nothing more in it."""
        for name, copy in self._copies():
            if is_behind(copy, self._saved):
                with suppress(FileError):
                    self._profile.folder.delete(name)
        self._profile.folder.delete(self.file_name)
        self.done = True

    def _in_words(self, error: FileError) -> str:
        return re.sub(
            rf"{id_of(self.file_name, self._kind)}\S*\.SAV", "the result", str(error), flags=re.IGNORECASE
        )
