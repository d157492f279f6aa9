"""A round that is saved at every change, and reports each change as events."""

import time
from contextlib import suppress

from programs.cards.deal import Chosen
from programs.cards.game import Move, Refusal
from programs.cards.position import Position
from programs.cards.tally import Help
from programs.files.saves.format import Saved
from programs.files.saves.names import SaveName
from programs.files.store.disk import FileError
from programs.play.events import Changed, Events, Refused, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.play.table.round import Round
from programs.records.settings import Switch


class SavedRound:
    def __init__(
        self, profile: Profile, bookkeeper: Bookkeeper, playing: Round, name: SaveName, chosen: Chosen
    ) -> None:
        self.profile = profile
        self.bookkeeper = bookkeeper
        self.round = playing
        self.name = name
        self.begun: float | None = None
        self.chosen = chosen
        self._is_behind = self._saving_failed = False

    @property
    def saved(self) -> Saved:
        return Saved(self.round.tally, self.round.history, time.time(), self.begun, self.chosen)

    def play(self, move: Move, is_narrated: bool = False) -> Events:
        """Raises Refusal."""
        before, is_first = self.round.position, not self.round.started
        self.round.play(move)
        self.begun = self.bookkeeper.time_of_beginning() if is_first else self.begun
        yield from self._changed(before, move, is_narrated)

    def refuse(self, refusal: Refusal) -> Events:
        if self.profile.is_on(Switch.ERRORS):
            self.round.errors += 1
            yield Refused(str(refusal))
            yield from self.save()

    def undo(self) -> Events:
        before = self.round.position
        self.round.undo()
        yield from self._changed(before)

    def go_back(self, plays: int) -> Events:
        before = self.round.position
        self.round.go_back(plays)
        yield from self._changed(before)

    def unranked_because(self) -> str | None:
        """Return why the game stays off the Best Scores Table.

        Another game of this deal may have had help meanwhile, so that is looked up each time.
        """
        playing = self.round
        playing.helped = playing.helped or self.bookkeeper.help_with(playing.game, playing.deal)
        return playing.tally.unranked_because

    def mark_helped(self, kind: Help) -> Events:
        if not self.round.helped:
            self.round.helped = kind
            yield from self.bookkeeper.mark_help(self.round.game, self.round.deal, kind)
            yield from self.save()

    def save(self) -> Events:
        self._is_behind = self.round.started
        if not self.bookkeeper.holds_saves:
            yield from self.save_if_behind()

    def save_if_behind(self) -> Events:
        if not self._is_behind:
            return
        try:
            self.profile.saves.save(self.name, self.saved)
        except FileError as error:
            # If this were said at every move, it would hide the counters for the whole game.
            if not self._saving_failed:
                yield Told(f"Not saved. {error}".replace(self.name.file, "the game"))
            self._saving_failed = True
        else:
            self._is_behind = self._saving_failed = False

    def save_clock(self) -> Events:
        """Save the time.

        If the game's file has gone, another program has taken the game, and the time alone is not worth a new
        copy.
        """
        with suppress(FileError):
            self._is_behind = self._is_behind or (
                self.round.started and self.profile.folder.has(self.name.file)
            )
        yield from self.save_if_behind()

    def _changed(self, before: Position, move: Move | None = None, is_narrated: bool = False) -> Events:
        yield Changed(before, self.round.position, move, is_narrated)
        if not self.round.won:  # A win is saved as a result.
            yield from self.save()
