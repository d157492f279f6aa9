"""One game, from its deal to its recorded result, as a front end deals with it."""

from collections import deque
from contextlib import ExitStack, suppress

from programs.cards.card import Card
from programs.cards.game import Move, Refusal
from programs.cards.tally import Help
from programs.files.saves.names import id_of
from programs.files.store.disk import FileError
from programs.play.coach.notices import Lookout
from programs.play.coach.solver_help import PRICE_OF_HELP, SolverHelp
from programs.play.keeping.result import Result, pending_now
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
    Left,
    Name,
    NameWanted,
    Pick,
    PutDown,
    SendHome,
    Told,
)
from programs.play.table import quick_moves
from programs.play.table.key_reader import KeyReader, Signal
from programs.play.table.saved_round import SavedRound
from programs.records.settings import Switch
from programs.solver.coach.endgame import finishing_line


class Session:
    """`round`, `reader` and `lookout` are there to be read. Only the methods here change them."""

    def __init__(self, saved_round: SavedRound, result: Result | None = None) -> None:
        """With a `result`, the game has ended before, and waits for its name."""
        self._saved_round = saved_round
        self._profile = saved_round.profile
        self.round = saved_round.round
        self.reader = KeyReader(self.round.game)
        self.result = result
        """Once the game is over."""
        self.autoplay: deque[Move] = deque()
        """The moves that `step` will play."""
        self.demonstrating = False
        """Show me has been asked for, rather than Finish, so moves are said and can be stepped through."""
        self._help = SolverHelp(saved_round, self.autoplay)
        self.lookout = Lookout(self._profile, self.round)
        self._flags = ExitStack()

    @property
    def thinking(self) -> bool:
        """The solver is at work, and `poll` will bring its answer."""
        return self._help.thinking

    @property
    def is_unfinished(self) -> bool:
        """Begun, and not over: if it is left now, it stays saved."""
        return self.round.started and not self.result

    @property
    def can_undo(self) -> bool:
        deeply = self._profile.preferences.undoes_to_deal
        return bool(self.round.undoable or (deeply and self.round.trail))

    def offers(self, action: Action) -> bool:
        if self.result:
            return action in (Action.RESTART, Action.GIVE_UP)
        return action is not Action.SEND_SAFE_CARDS or bool(self.round.game.foundations)

    def begin(self) -> list[Event]:
        return list(self._record(self.result)) if self.result else self._followed_up(iter(()))

    def command(self, command: Command) -> list[Event]:
        if self.result and isinstance(command, Name):
            return list(self._sign(self.result, command.text))
        if self.result and not (isinstance(command, Action) and self.offers(command)):
            return [Told("This game is over")]
        self.autoplay.clear()
        return self._followed_up(self._obey(command))

    def poll(self) -> list[Event]:
        return self._followed_up(self._help.poll())

    def look_ahead(self) -> list[Event]:
        """Call this when the player pauses, for as long as the lookout `is_behind`."""
        return list(self.lookout.look())

    def step(self) -> list[Event]:
        line = (self.autoplay.popleft(), *self.autoplay)
        return self._followed_up(
            self._help.play_aloud(line) if self.demonstrating else self._saved_round.play(line[0])
        )

    def stop(self) -> None:
        """Call off the solver's thinking, and any moves that were to be played."""
        self._help.stop()
        self.lookout.stop()
        self.autoplay.clear()

    def pause(self) -> None:
        """The player has turned to something else. The solver may think on."""
        self.autoplay.clear()
        self.lookout.stop()

    def set_clock(self, running: bool) -> None:
        """The front end stops it while the player can't see the table."""
        if running and self.is_unfinished:
            self.round.stopwatch.start()
        else:
            self.round.stopwatch.stop()

    def save_clock(self) -> None:
        """For when the program may be ended without a word, as a hidden page may."""
        if not self.result:
            list(self._saved_round.save_clock())

    def leave(self) -> list[Event]:
        """An unfinished game stays saved."""
        self.stop()
        self._flags.close()
        self.set_clock(False)
        return [] if self.result else list(self._saved_round.save_clock())

    def _followed_up(self, happening: Events) -> list[Event]:
        events = list(happening)
        if any(isinstance(event, Changed) for event in events):
            self.reader.clear()
            self._help.stop()
            self.lookout.stop()
        return [*events, *self._end()] if self.round.won and not self.result else events

    def _obey(self, command: Command) -> Events:
        match command:
            case str():
                yield from self._press(command)
            case Action():
                yield from self._act(command, agreed=False)
            case Agreed(action):
                yield from self._act(action, agreed=True)
            case GoBack(plays) if 0 <= plays < len(self.round.trail):
                yield from self._saved_round.mark_helped(Help.SOLVER)
                yield Told("From here it can be won")
                yield from self._saved_round.go_back(plays)
            case SendHome():
                yield from self._send_home(self.reader.source)
            case Pick(key):
                wanted = self._profile.preferences.one_click_moves
                move = (
                    quick_moves.only_sensible_move(self.round.game, self.round.position, key)
                    if wanted
                    else None
                )
                yield from self._saved_round.play(move) if move else self._press(key)
            case PutDown(card, target):
                yield from self._put_down(card, target)

    def _put_down(self, card: Card | None, target: str | None) -> Events:
        game, position = self.round.game, self.round.position
        if target is None:
            self.reader.clear()
        elif card is not None and quick_moves.leaves_behind(
            game, position, Move(self.reader.source, target), card
        ):
            self.reader.clear()
            yield Told(f"{card} does not go there")
        else:
            yield from self._press(target)

    def _send_home(self, source: str) -> Events:
        game, position = self.round.game, self.round.position
        move = quick_moves.way_home(game, position, source)
        if move and quick_moves.is_final(game, position, move):
            yield Told("Choose its Foundation: Undo can't take that back")
        else:
            yield from self._saved_round.play(move) if move else self._press(source)

    def _press(self, key: str) -> Events:
        try:
            outcome = self.reader.enter(self.round.position, key)
        except Refusal as refusal:
            yield from self._saved_round.refuse(refusal)
            return
        if isinstance(outcome, Move):
            yield from self._saved_round.play(outcome)
        elif outcome is Signal.UNDO:
            yield from self._undo(agreed=False)
        elif outcome is Signal.QUIT:
            yield from self._act(Action.QUIT, agreed=False)
        elif self.reader.quitting:
            yield Told("Quit once more to end this game")

    def _act(self, action: Action, agreed: bool) -> Events:
        match action:
            case Action.QUIT:
                self.stop()
                yield from self._end() if agreed else [Asked(ARE_YOU_SURE, (), Agreed(action))]
            case Action.RESTART | Action.GIVE_UP:
                yield from self._give_up(action, agreed)
            case Action.UNDO:
                yield from self._undo(agreed)
            case Action.REDO:
                undone = self.round.undone
                yield from (
                    self._saved_round.play(undone[-1]) if undone else [Told("There is nothing to redo")]
                )
            case Action.SEND_SAFE_CARDS:
                yield from self._send_safe_cards()
            case Action.FINISH:
                yield from self._finish()
            case Action.HINT | Action.ADVICE | Action.VERDICT | Action.SHOW | Action.SHOW_ONE:
                self.reader.clear()
                self.demonstrating |= action in (Action.SHOW, Action.SHOW_ONE)
                yield from self._help.ask(action, agreed)

    def _undo(self, agreed: bool) -> Events:
        if not self.can_undo:
            yield Told("There is nothing to undo")
        elif self.round.undoable:
            yield from self._saved_round.undo()
        elif agreed or self.round.tally.unranked_because:
            yield from self._saved_round.mark_helped(Help.UNDO)
            yield from self._saved_round.undo()
        else:
            yield Asked("Undo did not go this far in 1993", PRICE_OF_HELP, Agreed(Action.UNDO))

    def _send_safe_cards(self) -> Events:
        game = self.round.game
        moves = list(quick_moves.safe_moves(game, self.round.position))
        if not moves:
            yield Told("No card is safe to send home" if game.foundations else "This game has no Foundation")
        for move in moves:
            yield from self._saved_round.play(move)

    def _finish(self) -> Events:
        if line := finishing_line(self.round.game, self.round.position, self.round.seen):
            self.stop()
            self.autoplay += line
            self.demonstrating = False
        else:
            yield Told("Finish needs a game that is as good as won")

    def _give_up(self, action: Action, agreed: bool) -> Events:
        restarts = action is Action.RESTART
        if self.is_unfinished:
            if not agreed:
                what = "Restarting this deal" if restarts else "Taking a new deal"
                yield Asked(ARE_YOU_SURE, (f"{what} counts as a game lost.",), Agreed(action))
                return
            if trouble := self._new_result(for_table=False).record().trouble:
                yield Told(trouble)
        yield Left(self.round.deal if restarts else None)

    def _end(self) -> Events:
        for_table = self._profile.is_on(Switch.BST) and not self.round.tally.unranked_because
        yield from self._record(self._new_result(for_table))

    def _new_result(self, for_table: bool) -> Result:
        self.stop()
        self.round.stopwatch.stop()
        pending = pending_now(counts=self.round.started, for_table=for_table)
        self.result = Result(self._profile, self._saved_round.file_name, self._saved_round.saved, pending)
        return self.result

    def _sign(self, result: Result, name: str | None) -> Events:
        if name is not None and (complaint := self._profile.prefer(last_name=name, deliberate=False)):
            yield Told(complaint)
        result.sign(name)
        yield from self._record(result)

    def _record(self, result: Result) -> Events:
        if result.lacks_name:  # while the flag is up, no other program takes this result to be abandoned
            with suppress(FileError):
                self._flags.enter_context(self._profile.folder.flag(id_of(result.file_name, self.round.game)))
        progress = result.record()
        if progress.wants_name:
            room = self._profile.scores.name_room
            yield NameWanted(self._profile.preferences.last_name[:room], room)
            return
        self._flags.close()
        remarks = []
        if (reason := self.round.tally.unranked_because) and self._profile.is_on(Switch.BST):
            remarks.append(f"Not for the Best Scores Table: {reason}.")
        if progress.unkept:
            yield Told(f"Not kept for review. {progress.unkept}")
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
