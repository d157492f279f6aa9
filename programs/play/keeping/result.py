"""Gets an ended game into the journal and its Best Scores Table exactly once, whatever fails on the way.

The result is first saved as a file of its own, which says what is left to do and is deleted last. Each step
between can be repeated, by this program or by any other, without being done twice:

- The journal has one row for the game's id, which holds the best ending of any copy of the game.
- A .BST has no room for an id. So the result's file first notes how many entries like the new one the table
  has. If the table is later found to have more, the entry went in.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from programs.files.journal.rows import Row, row_of
from programs.files.saves.format import Pending, Saved
from programs.files.saves.names import SaveName
from programs.files.store.disk import FileError
from programs.play.keeping.unfinished import copies_of
from programs.play.profile import Profile
from programs.play.replay import keys_of
from programs.records.scores import Entry, ScoreTable


class Recording(NamedTuple):
    """What came of one attempt to record a result."""

    wants_name: bool = False
    trouble: str = ""
    """Why some of the result must wait."""
    by_another: bool = False
    """Another program has recorded this ending, or one as good."""
    entered: tuple[ScoreTable, int | None] | None = None
    """The table, and the new entry's place in it."""


class Result:
    def __init__(
        self,
        profile: Profile,
        name: SaveName,
        saved: Saved,
        is_written: bool,
        other_games: Callable[[], list[Row]],
    ) -> None:
        """`other_games` gives the saved games that the journal lacks."""
        assert saved.pending, "the game has ended"
        self._profile, self._other_games = profile, other_games
        self.name = name
        self.saved = saved
        self._pending = saved.pending
        """What is left to do."""
        self._written = saved.pending if is_written else None
        """What the result's file says is left to do."""
        self.done = False

    @property
    def is_safe(self) -> bool:
        """Whether nothing would be lost if the program ended now."""
        return self.done or self._written == self._pending

    @property
    def lacks_name(self) -> bool:
        return self._pending.for_table and self._pending.name is None

    def sign(self, name: str | None) -> None:
        """With no name, the result stays off the table."""
        self._pending = self._pending._replace(name=name, for_table=name is not None)

    def record(self) -> Recording:
        """Do all that can be done now."""
        if self.done:
            return Recording()
        if not self._written:
            with suppress(FileError):
                self._write()  # The lock may be long in coming.
        try:
            with self._profile.folder.locked():
                return self._record()
        except FileError as error:
            with suppress(FileError):
                if self._refresh():
                    self._write()
            wants_name = False
            with suppress(FileError):
                wants_name = self._wants_name()
            return Recording(wants_name, str(error).replace(self.name.file, "the result"))

    def _record(self) -> Recording:
        if not self._refresh():
            self.done = True
            return Recording(by_another=True)
        # The result is saved before it is counted, so that a crash between the two loses nothing.
        self._write()
        try:
            trouble, counts = "", self._count()
        except FileError as error:
            trouble, counts = str(error), not self._is_outranked_by_a_waiting_copy()
        if not counts:
            self._pending = self._pending._replace(for_table=False)
        if self._wants_name():
            return Recording(wants_name=True, trouble=trouble)
        entered = self._enter(self._pending.name) if self._pending.for_table else None
        self._pending = self._pending._replace(for_table=False)
        try:
            self._write() if trouble else self._delete()
        except FileError as error:
            trouble = str(error).replace(self.name.file, "the result")
        return Recording(trouble=trouble, by_another=not counts, entered=entered)

    def _refresh(self) -> bool:
        """Take over whatever another program has done meanwhile. Return False if it has done everything."""
        if not self._written:
            return True
        fresh = self._profile.saves.load(self.name)
        if fresh and fresh.pending and fresh.pending != self._written:
            self._pending = self._written = fresh.pending
        return fresh is not None

    def _count(self) -> bool:
        """Return False if another ending of the same game counts instead."""
        journal, (tally, history, when, *_) = self._profile.journal, self.saved
        if self._pending.counts:
            row = row_of(self.name.game_id, self.saved, keys_of(tally, history))
            if self.lacks_name and journal.has_entry_for(row):  # The file is a copy from before the name.
                return False
            return journal.add_ending(row, self._other_games())
        if tally.helped:
            journal.mark_help(tally.game, tally.deal, tally.helped, when)
        return True

    def _entered_copies(self) -> Iterator[tuple[Saved, Pending]]:
        """Yield the other endings of this game that are in the table, and wait for the journal."""
        for _, copy in copies_of(self._profile.saves, self.name):
            if copy.pending and copy.pending.like_entries is not None:
                yield copy, copy.pending

    def _is_outranked_by_a_waiting_copy(self) -> bool:
        rank = row_of(self.name.game_id, self.saved).rank
        return any(row_of(self.name.game_id, copy).rank <= rank for copy, _ in self._entered_copies())

    def _wants_name(self) -> bool:
        game = self.saved.tally.game
        return self.lacks_name and self._profile.scores(game).qualifies(game.name, _entry(self.saved, ""))

    def _enter(self, name: str | None) -> tuple[ScoreTable, int | None] | None:
        """The entry takes the place of any that a worse ending of the same game has made."""
        if name is None:  # It was never asked for, since the result misses the table.
            return None
        game, entry = self.saved.tally.game, _entry(self.saved, name)
        scores = self._profile.scores(game)
        like_entries = scores.count(game.name, entry)
        if self._pending.like_entries is not None and like_entries > self._pending.like_entries:
            return None
        replaced = {_entry(copy, pending.name or "") for copy, pending in self._entered_copies()}
        with suppress(FileError):
            replaced.update(self._profile.journal.note_entry(self.name.game_id, entry))
        try:
            self._pending = self._pending._replace(like_entries=like_entries)
            self._write()
            return scores.record(game.name, entry, replaced)
        except FileError:
            self._withdraw_note()
            raise

    def _withdraw_note(self) -> None:
        """If the file keeps its note after all, another program may act on it, so this one keeps it too."""
        self._pending = self._pending._replace(like_entries=None)
        try:
            self._write()
        except FileError:
            self._pending = self._pending._replace(like_entries=self._written and self._written.like_entries)

    def _write(self) -> None:
        if self._written != self._pending:
            self._profile.saves.save(self.name, self.saved._replace(pending=self._pending))
            self._written = self._pending

    def _delete(self) -> None:
        """Delete each copy of the game that has no more play in it, and then the result's own file."""
        for name, copy in copies_of(self._profile.saves, self.name):
            if copy.is_behind(self.saved):
                self._profile.folder.delete(name.file)
        self._profile.folder.delete(self.name.file)
        self.done = True


def _entry(saved: Saved, name: str) -> Entry:
    tally, date = saved.tally, time.strftime("%m/%d/%y", time.localtime(saved.when))
    return Entry(
        name, date, tally.cheats_or_piles, tally.score, tally.moves, tally.errors, int(tally.seconds)
    )
