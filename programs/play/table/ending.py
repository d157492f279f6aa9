"""The end of one game: its result, the name that goes with it, and what the player is told."""

from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from programs.files.store.disk import FileError
from programs.play.events import Ended, Events, Kept, NameWanted, Told
from programs.play.keeping.unfinished import copies_of
from programs.play.table.saved_round import SavedRound
from programs.play.wording import as_entered
from programs.records.settings import Switch

if TYPE_CHECKING:
    from programs.play.keeping.result import Result

_GONE_FURTHER = "This game has gone further in another program"


class Ending:
    def __init__(
        self, saved_round: SavedRound, result: "Result | None" = None, ended: Ended | None = None
    ) -> None:
        """With a `result`, the game has ended before and waits for its name.

        With `ended`, it has been recorded too, and is only being shown again.
        """
        self._saved_round = saved_round
        self._profile, self._bookkeeper = saved_round.profile, saved_round.bookkeeper
        self._result = result
        self._remarks: list[str] = []
        self._flag = ExitStack()
        self.name_wanted: NameWanted | None = None
        self.ended = ended
        self.news: str | None = None
        """What is new about a win. It is looked up once, when the game has first been recorded."""
        self.reveals_cards = saved_round.round.game.reveals_at_end

    def begin(self, given_up: bool = False) -> Events:
        saved_round, playing = self._saved_round, self._saved_round.round
        if self.ended:
            yield self.ended
        elif self._result:
            yield from self._record(self._result)
        elif not playing.started:
            yield self._end(Ended(("Nothing was played, so this counts as no game.",)))
        elif not playing.won and self._yields_to_another_copy():
            self.reveals_cards = False
            yield self._end(Ended((f"{_GONE_FURTHER}, and goes on there.",)))
        else:
            reason, wants_table = (
                saved_round.unranked_because(),
                self._profile.is_on(Switch.BST) and not given_up,
            )
            if reason and wants_table:
                self._remarks.append(f"Not for the Best Scores Table: {reason}.")
            self._result = self._bookkeeper.new_result(
                saved_round.name.game_id,
                saved_round.saved,
                for_table=wants_table and not reason,
                given_up=given_up,
            )
            yield from self._record(self._result)

    def sign(self, typed: str | None) -> Events:
        if self._result and self.name_wanted:
            name = None if typed is None else as_entered(typed.strip(), self.name_wanted.room).rstrip()
            if name is not None:
                yield from self._profile.prefer({"last_name": name}, deliberate=False)
            self._result.sign(name)
            yield from self._record(self._result)

    def leave(self) -> Events:
        self._flag.close()
        if self.name_wanted:
            yield Kept(
                f"Your result is kept. Choose {self._saved_round.round.game.title} in the menu to name it"
            )

    def _yields_to_another_copy(self) -> bool:
        """Drop this copy of the game if another has all its play and more. Return whether it did."""
        name, mine = self._saved_round.name, self._saved_round.saved
        with suppress(FileError):
            copies = (copy for _, copy in copies_of(self._profile.saves, name))
            longer = [copy for copy in copies if len(copy.history.log) > len(mine.history.log)]
            if any(map(mine.is_behind, longer)):
                self._profile.folder.delete(name.file)
                return True
            if longer:
                self._remarks.append(f"{_GONE_FURTHER}. The better ending will count.")
        return False

    def _record(self, result: "Result") -> Events:
        if result.lacks_name:
            with suppress(FileError):
                self._flag.enter_context(self._bookkeeper.naming(result.name))
        recording = self._bookkeeper.record(result)
        if self.news is None and result.saved.tally.won and not (recording.trouble or recording.by_another):
            from programs.play.records.news import news_of_win

            self.news = news_of_win(self._profile, result.saved.tally, result.name.game_id)
        if recording.wants_name:
            room = self._profile.scores().name_room
            self.name_wanted = NameWanted(self._profile.preferences.last_name[:room], room)
            yield from map(Told, self._remarks)
            yield self.name_wanted
            return
        self.name_wanted = None
        self._flag.close()
        if recording.by_another:
            self._remarks.append("Another program has already recorded this game.")
        if recording.trouble and recording.entered:
            yield Told(recording.trouble)
        elif recording.trouble:
            kept = ", and goes in as soon as it can" if result.is_safe else " while this program runs"
            self._remarks += [f"{recording.trouble}.", f"The result is kept{kept}."]
        yield self._end(Ended(tuple(self._remarks), *recording.entered or ()))

    def _end(self, ended: Ended) -> Ended:
        self.ended = ended
        return ended
