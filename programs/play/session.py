"""One game, from its deal to its recorded result, as a front end deals with it."""

from collections import deque
from contextlib import ExitStack, suppress

from programs.cards.game import Move, Refusal
from programs.files.disk import FileError
from programs.files.settings import Switch
from programs.play import shortcuts
from programs.play.commands import CommandReader, Signal
from programs.play.messages import (
    ARE_YOU_SURE,
    Action,
    Agreed,
    Asked,
    Changed,
    Command,
    Ended,
    Event,
    Events,
    GoBack,
    Name,
    NameWanted,
    SendHome,
    Told,
)
from programs.play.result import Result, pending_now
from programs.play.saved_round import SavedRound
from programs.play.solver_help import SolverHelp
from programs.solver.endgame import finishing_line

AT_NAME_PROMPT = "naming"
"""A flag on the folder. While it is up, a result that lacks its name is not for another program to take."""


class Session:
    """`round` and `reader` are there to be read. Only the methods here change them."""

    def __init__(self, table: SavedRound, result: Result | None = None) -> None:
        """With a `result`, the game has ended before, and waits for its name."""
        self._table = table
        self._profile = table.profile
        self.round = table.round
        self.reader = CommandReader(self.round.game)
        self.result = result
        """Once the game is over."""
        self.autoplay: deque[Move] = deque()
        """The moves that `step` will play."""
        self.demonstrating = False
        """Those moves are meant to be watched."""
        self._help = SolverHelp(table, self.autoplay)
        self._flags = ExitStack()

    @property
    def thinking(self) -> bool:
        """The solver is at work, and `poll` will bring its answer."""
        return self._help.thinking

    def begin(self) -> list[Event]:
        return list(self._record(self.result)) if self.result else self._followed_up(iter(()))

    def command(self, command: Command) -> list[Event]:
        if self.result and isinstance(command, Name):
            return list(self._sign(self.result, command.text))
        return [] if self.result else self._followed_up(self._obey(command))

    def poll(self) -> list[Event]:
        return self._followed_up(self._help.poll())

    def step(self) -> list[Event]:
        return self._followed_up(self._table.play(self.autoplay.popleft()))

    def stop(self) -> None:
        """Call off the solver's thinking, and any moves that were to be played."""
        self._help.stop()
        self.autoplay.clear()

    def set_clock(self, running: bool) -> None:
        """The front end stops it while the player can't see the table."""
        if running and self.round.started and not self.result:
            self.round.stopwatch.start()
        else:
            self.round.stopwatch.stop()

    def leave(self) -> list[Event]:
        """An unfinished game stays saved."""
        self.stop()
        self._flags.close()
        self.set_clock(False)
        return [] if self.result else list(self._table.save_clock())

    def _followed_up(self, happening: Events) -> list[Event]:
        events = list(happening)
        if any(isinstance(event, Changed) for event in events):
            self.reader.clear()
            self._help.stop()
        return [*events, *self._end()] if self.round.won and not self.result else events

    def _obey(self, command: Command) -> Events:
        match command:
            case str():
                yield from self._press(command)
            case Action():
                yield from self._act(command, agreed=False)
            case Agreed(action):
                yield from self._act(action, agreed=True)
            case GoBack(plays):
                yield Told("From here it can be won")
                yield from self._table.go_back(plays)
            case SendHome():
                source = self.reader.source
                yield from self._press(
                    shortcuts.way_home(self.round.game, self.round.position, source) or source
                )

    def _press(self, key: str) -> Events:
        try:
            outcome = self.reader.enter(self.round.position, key)
        except Refusal as refusal:
            yield from self._table.refuse(refusal)
            return
        if isinstance(outcome, Move):
            yield from self._table.play(outcome)
        elif outcome is Signal.UNDO:
            yield from self._table.undo() if self.round.undoable else [Told("There is nothing to undo")]
        elif outcome is Signal.QUIT:
            yield from self._act(Action.QUIT, agreed=False)
        elif self.reader.quitting:
            yield Told("Quit once more to end this game")

    def _act(self, action: Action, agreed: bool) -> Events:
        playing = self.round
        match action:
            case Action.QUIT:
                self.stop()
                yield from self._end() if agreed else [Asked(ARE_YOU_SURE, (), Agreed(action))]
            case Action.REDO:
                yield from (
                    self._table.play(playing.undone[-1])
                    if playing.undone
                    else [Told("There is nothing to redo")]
                )
            case Action.FINISH:
                if line := finishing_line(playing.game, playing.position, playing.seen):
                    self.stop()
                    self.autoplay += line
                    self.demonstrating = False
                else:
                    yield Told("Finish needs a game that is as good as won")
            case Action.HINT | Action.VERDICT | Action.SHOW:
                self.reader.clear()
                self.demonstrating = True
                yield from self._help.ask(action, agreed)

    def _end(self) -> Events:
        self.stop()
        self.round.stopwatch.stop()
        for_table = self._profile.is_on(Switch.BST) and not self.round.tally.unranked_because
        pending = pending_now(counts=self.round.started, for_table=for_table)
        self.result = Result(self._profile, self._table.file_name, self._table.saved, pending)
        yield from self._record(self.result)

    def _sign(self, result: Result, name: str) -> Events:
        if complaint := self._profile.prefer(last_name=name, deliberate=False):
            yield Told(complaint)
        result.sign(name)
        yield from self._record(result)

    def _record(self, result: Result) -> Events:
        if result.lacks_name:
            with suppress(FileError):
                self._flags.enter_context(self._profile.folder.flag(AT_NAME_PROMPT))
        progress = result.record()
        if progress.wants_name:
            room = self._profile.scores.name_room
            yield NameWanted(self._profile.preferences.last_name[:room], room)
            return
        self._flags.close()
        remarks = []
        if (reason := self.round.tally.unranked_because) and self._profile.is_on(Switch.BST):
            remarks.append(f"Not for the Best Scores Table: {reason}.")
        if progress.by_another:
            remarks.append("Another program has already recorded this game.")
        if progress.trouble and progress.entered:
            yield Told(progress.trouble)
        elif progress.trouble:
            kept = (
                "is kept, and goes in as soon as it can"
                if result.is_safe
                else "is kept while this program runs"
            )
            remarks += [f"{progress.trouble}.", f"The result {kept}."]
        yield Ended(tuple(remarks), *progress.entered or ())
