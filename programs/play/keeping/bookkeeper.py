"""Gets games, results and marks of help into the journal, and keeps them waiting while it can't take them."""

import os
import time
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.cards.playthrough import Playthrough
from programs.cards.tally import Help
from programs.files.saves.format import Pending, Saved
from programs.files.saves.names import SaveName, new_id, new_name
from programs.files.store.disk import FileError
from programs.play.events import Event, Events, Told
from programs.play.profile import Profile

if TYPE_CHECKING:
    from programs.files.journal.rows import Row
    from programs.play.keeping.result import Recording, Result


class Bookkeeper:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.unsaved: dict[str, Result] = {}
        """The results that not even their own files would take, by their games' ids."""
        self.holds_saves = False
        """More keys are waiting, so a game is not saved after each of them."""
        self._last_begun = 0.0

    def time_of_beginning(self) -> float:
        """Return the time for a game that begins now. It follows the last, whatever the clock says."""
        self._last_begun = max(time.time(), self._last_begun + 0.001)
        return self._last_begun

    def new_result(
        self, game_id: str, saved: Saved, counts: bool = True, for_table: bool = False, given_up: bool = False
    ) -> "Result":
        now, pending = time.time(), Pending(os.urandom(4).hex(), counts, for_table, given_up)
        saved = saved._replace(when=now, begun=saved.begun or now, pending=pending)
        return self._result(new_name(game_id, now, ended=True), saved, is_written=False)

    def record(self, result: "Result") -> "Recording":
        recording = result.record()
        if result.is_safe:
            self.unsaved.pop(result.name.game_id, None)
        else:
            self.unsaved[result.name.game_id] = result
        return recording

    def retry_unsaved(self) -> None:
        for result in list(self.unsaved.values()):
            self.record(result)

    def catch_up(self, kind: type[Game] | None = None) -> Generator[Event, None, "Result | None"]:
        """Record the results that wait, of one game or of all. Return one whose name is to be asked for."""
        self.retry_unsaved()
        nameless = None
        try:
            if not kind:
                from programs.files.backup.conflicts import take_in_conflict_copies

                yield from map(Told, take_in_conflict_copies(self._profile.folder, self._profile.folder))
            names = [n for n in self._profile.saves.names() if n.ended and (not kind or n.game == kind.name)]
        except FileError as error:
            yield Told(str(error))
            return None
        for name in reversed(names):
            try:
                saved = None if name.game_id in self.unsaved else self._profile.saves.load(name)
            except FileError as error:
                yield Told(str(error))
                continue
            if not (saved and saved.pending):
                continue
            recording = self.record(result := self._result(name, saved, is_written=True))
            if recording.wants_name:
                nameless = nameless or (None if self._is_being_named(name) else result)
            elif recording.trouble:
                yield Told(f"An earlier result is waiting. {recording.trouble}")
            elif recording.entered:
                yield Told("An earlier result has now been entered in the Best Scores Table")
        return nameless

    def naming(self, name: SaveName) -> AbstractContextManager[bool]:
        """While this is held, no other program takes the result to be abandoned at its name prompt."""
        return self._profile.folder.flag(name.game_id)

    def enter_unfinished(self) -> None:
        """Give each saved game its row in the journal. Raises FileError.

        This is left until the journal is needed, so that a game's first move costs no more than any other.
        """
        if rows := self._rows_not_in_journal():
            self._profile.journal.add_unfinished(rows)

    def help_with(self, game: Game, deal: Deal) -> Help | None:
        """Return the help that this deal has had, in any game, run or tab."""
        with suppress(FileError):
            if found := self._profile.journal.help_with(game, deal):
                return found
        return next(filter(None, (saved.tally.helped for saved in self._waiting_games_of(game, deal))), None)

    def mark_help(self, game: Game, deal: Deal, kind: Help) -> Events:
        try:
            self._profile.journal.mark_help(game, deal, kind, time.time())
        except FileError as error:
            # The mark waits as the result of a deal in which nothing was played.
            unplayed = Playthrough(game, deal)
            saved = Saved(unplayed.tally._replace(helped=kind), unplayed.history, time.time())
            self.record(self.new_result(new_id(game.name), saved, counts=False))
            yield Told(str(error))

    def _not_in_journal(self) -> list[SaveName]:
        known: set[str] = set()
        with suppress(FileError):
            known = self._profile.journal.unfinished_ids()
        return [name for name in self._profile.saves.names() if name.ended or name.game_id not in known]

    def _rows_not_in_journal(self) -> list["Row"]:
        from programs.files.journal.rows import row_of

        found = ((name, self._profile.saves.peek(name)) for name in self._not_in_journal())
        games = (
            (name, saved) for name, saved in found if saved and (not saved.pending or saved.pending.counts)
        )
        return [row_of(name.game_id, saved._replace(pending=None)) for name, saved in games]

    def _waiting_games_of(self, game: Game, deal: Deal) -> Iterator[Saved]:
        for saved in (result.saved for result in self.unsaved.values()):
            dealt = saved.tally.game
            if (dealt.name, dealt.options.rows, saved.tally.deal.deck) == (
                game.name,
                game.options.rows,
                deal.deck,
            ):
                yield saved
        with suppress(FileError):
            yield from filter(
                None, (self._profile.saves.peek_if_of(n, game, deal) for n in self._not_in_journal())
            )

    def _is_being_named(self, name: SaveName) -> bool:
        with suppress(FileError), self.naming(name) as is_free:
            return not is_free
        return False

    def _result(self, name: SaveName, saved: Saved, is_written: bool) -> "Result":
        from programs.play.keeping.result import Result

        return Result(self._profile, name, saved, is_written, self._rows_not_in_journal)
