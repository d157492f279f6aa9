"""A round that is saved at every change, and reports each change as events."""

import time

from programs.cards.game import Move, Refusal
from programs.cards.position import Position
from programs.cards.tally import Help
from programs.files.saves.format import Saved
from programs.files.store.disk import FileError
from programs.play.messages import Changed, Events, Refused, Told
from programs.play.profile import Profile
from programs.play.table.round import Round
from programs.records.settings import Switch


class SavedRound:
    def __init__(self, profile: Profile, playing: Round, file_name: str) -> None:
        self.profile = profile
        self.round = playing
        self.file_name = file_name
        self._saving_failed = False

    @property
    def saved(self) -> Saved:
        return Saved(self.round.tally, self.round.history, time.time())

    def play(self, move: Move) -> Events:
        """Make a move, or refuse it as an error."""
        before = self.round.position
        try:
            self.round.play(move)
        except Refusal as refusal:
            yield from self.refuse(refusal)
        else:
            yield from self._changed(before, move)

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

    def mark_helped(self, help_: Help) -> Events:
        if not self.round.helped:
            self.round.helped = help_
            yield from self.save()

    def save(self) -> Events:
        if not self.round.started:
            return
        try:
            self.profile.saves.save(self.file_name, self.saved)
        except FileError as error:
            if not self._saving_failed:  # said once, or it would hide the counters for the whole game
                yield Told(f"Not saved. {error}".replace(self.file_name, "the game"))
            self._saving_failed = True
        else:
            self._saving_failed = False

    def save_clock(self) -> Events:
        """If the file has gone, another program has the game, and the time alone is not worth a new copy."""
        try:
            if not self._saving_failed and self.profile.folder.read(self.file_name) is None:
                return
        except FileError:
            pass
        yield from self.save()

    def _changed(self, before: Position, move: Move | None = None) -> Events:
        yield Changed(before, move)
        if not self.round.won:  # a win is saved as a result
            yield from self.save()
