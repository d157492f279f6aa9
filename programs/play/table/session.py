"""One game, from its deal to its end: what each command does at the table."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from programs.cards.card import Card
from programs.cards.deal import LEVELS, Chosen
from programs.cards.game import Move, Refusal
from programs.cards.tally import Help
from programs.play.coach.notices import Notices
from programs.play.commands import (
    Action,
    Agreed,
    GoBack,
    Interruption,
    Name,
    Pick,
    PutDown,
    SendHome,
    TableCommand,
)
from programs.play.events import ARE_YOU_SURE, Asked, Changed, Coached, Ended, Events, NameWanted, Told
from programs.play.table import quick_moves
from programs.play.table.ending import Ending
from programs.play.table.key_reader import KeyReader, Signal
from programs.play.table.saved_round import SavedRound
from programs.play.wording import PRICE_OF_HELP, deal_name

if TYPE_CHECKING:
    from programs.play.coach.solver_help import SolverHelp
    from programs.play.keeping.result import Result


class Session:
    """A front end may read a session. Only the Sitting changes it."""

    def __init__(self, saved_round: SavedRound, result: "Result | None" = None) -> None:
        """With a `result`, the game has ended before, and waits for its name."""
        self.saved_round = saved_round
        self._profile = saved_round.profile
        self.round = saved_round.round
        self.reader = KeyReader(self.round.game)
        self.autoplay: deque[Move] = deque()
        """The moves that `step` will play."""
        self.demonstrating = False
        """Show me has been asked for, rather than Finish, so moves are said and can be stepped through."""
        self.notices = Notices(self._profile, self.round, saved_round.name.game_id)
        self._help: SolverHelp | None = None
        self._ending = Ending(saved_round, result) if result else None

    @property
    def thinking(self) -> bool:
        """Whether the solver is at work, and `poll` will bring its answer."""
        return bool(self._help and self._help.thinking)

    @property
    def is_over(self) -> bool:
        return self._ending is not None

    @property
    def is_unfinished(self) -> bool:
        """Whether the game is begun and not over, so that it would stay saved if it were left now."""
        return self.round.started and not self.is_over

    @property
    def name_wanted(self) -> NameWanted | None:
        return self._ending.name_wanted if self._ending else None

    @property
    def reveals_cards(self) -> bool:
        """Whether the Tableau is now to be shown face up."""
        return bool(self._ending and self._ending.reveals_cards)

    @property
    def can_undo(self) -> bool:
        deeply = self._profile.preferences.undoes_to_deal
        return bool(self.round.undoable or (deeply and self.round.trail))

    @property
    def is_daily(self) -> bool:
        return self.saved_round.chosen is Chosen.TODAY

    @property
    def deal_name(self) -> str:
        """The deal's name, with its level or that it is a daily one."""
        chosen = self.saved_round.chosen
        kind = ", daily" if self.is_daily else f", {chosen}" * (chosen in LEVELS)
        return deal_name(self.round.tally) + kind

    def offers(self, action: Action) -> bool:
        """Return whether the action would do anything now."""
        playing = self.round
        if self.is_over:
            return action in (Action.RESTART, Action.GIVE_UP)
        match action:
            case Action.SEND_SAFE_CARDS:
                return any(quick_moves.safe_moves(playing.game, playing.position))
            case Action.FINISH:
                return bool(self._finishing_line())
            case Action.UNDO:
                return self.can_undo
            case Action.REDO:
                return bool(playing.undone)
            case Action.RESTART:
                return playing.started
        return True

    def begin(self) -> Events:
        return self._ending.begin() if self._ending else self._followed_up(iter(()))

    def recap(self) -> Events:
        """Tell the ending again, if there has been one."""
        self._stop()
        self.reader.clear()
        if self._ending and (last := self._ending.name_wanted or self._ending.ended):
            yield last

    def can_all_be_played(self, keys: Iterable[str]) -> bool:
        """Return whether none of these keys would be refused. Nothing changes."""
        from copy import copy  # A game's first frame does without this.

        reader, positions = (
            copy(self.reader),
            [*(step.before for step in self.round.trail), self.round.position],
        )
        try:
            for key in keys:
                if isinstance(outcome := reader.enter(positions[-1], key), Move):
                    positions.append(self.round.game.play(positions[-1], outcome))
                elif outcome is Signal.UNDO and len(positions) > 1:
                    positions.pop()
        except Refusal:
            return False
        return True

    def command(self, command: TableCommand, agreed: bool) -> Events:
        if isinstance(command, Interruption):
            self._stop(thinking=command is Interruption.STOP)
        elif self._ending and isinstance(command, Name):
            yield from self._ending.sign(command.text)
        elif self._ending:
            yield Told("This game is over")
        else:
            self.autoplay.clear()
            yield from self._followed_up(self._obey(command, agreed))

    def ask_to_give_up(self, restarts: bool) -> Asked:
        if restarts:
            return self._ask_to_end(Action.RESTART, "Restarting this deal counts as a game lost.")
        return self._ask_to_end(Action.GIVE_UP, "Taking a new deal counts as a game lost.")

    def give_up(self) -> Events:
        """End the game as a loss, with no entry in the table and no box to show."""
        for event in self._end(given_up=True):
            yield from map(Told, event.remarks[:1]) if isinstance(event, Ended) else [event]

    def poll(self) -> Events:
        return self._followed_up(self._solver_help().poll())

    def step(self) -> Events:
        line = (self.autoplay.popleft(), *self.autoplay)
        return self._followed_up(
            self._solver_help().play_aloud(line) if self.demonstrating else self.saved_round.play(line[0])
        )

    def set_clock(self, running: bool) -> None:
        if running and self.is_unfinished:
            self.round.stopwatch.start()
        else:
            self.round.stopwatch.stop()

    def save_clock(self) -> Events:
        return iter(()) if self.is_over else self.saved_round.save_clock()

    def leave(self) -> Events:
        """An unfinished game stays saved."""
        self._stop()
        self.set_clock(False)
        return self._ending.leave() if self._ending else self.save_clock()

    def _solver_help(self) -> "SolverHelp":
        from programs.play.coach.solver_help import SolverHelp  # A game's first frame does without this.

        self._help = self._help or SolverHelp(self.saved_round, self.autoplay)
        return self._help

    def _stop(self, thinking: bool = True) -> None:
        if thinking and self._help:
            self._help.stop()
        self.notices.stop()
        self.autoplay.clear()

    def _followed_up(self, happening: Events) -> Events:
        events = list(happening)
        if any(isinstance(event, Changed) for event in events):
            self.reader.clear()
            self.notices.stop()
            if self._help:
                self._help.stop()
        yield from events
        if self.round.won and not self.is_over:
            yield from self._end()

    def _obey(self, command: TableCommand, agreed: bool) -> Events:
        match command:
            case str():
                yield from self._press(command)
            case Action():
                yield from self._act(command, agreed)
            case GoBack(plays) if 0 <= plays < len(self.round.trail):
                yield from self.saved_round.mark_helped(Help.SOLVER)
                yield Coached("From here it can be won")
                yield from self.saved_round.go_back(plays)
            case SendHome():
                yield from self._send_home(self.reader.source)
            case Pick(key):
                wanted = self._profile.preferences.one_click_moves
                move = (
                    quick_moves.only_sensible_move(self.round.game, self.round.position, key)
                    if wanted
                    else None
                )
                yield from self.saved_round.play(move) if move else self._press(key)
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
            yield Told("Choose its Foundation, since that claims a kingdom for good")
        else:
            yield from self.saved_round.play(move) if move else self._press(source)

    def _press(self, key: str) -> Events:
        try:
            outcome = self.reader.enter(self.round.position, key)
        except Refusal as refusal:
            yield from self.saved_round.refuse(refusal)
            return
        if isinstance(outcome, Move):
            yield from self.saved_round.play(outcome)
        elif outcome is Signal.UNDO:
            yield from self._undo(agreed=False)
        elif outcome is Signal.QUIT:
            yield from self._act(Action.QUIT, agreed=False)
        elif self.reader.quitting:
            yield Told("Quit once more to end this game")

    def _act(self, action: Action, agreed: bool) -> Events:
        match action:
            case Action.QUIT:
                yield from self._end() if agreed else [self._ask_to_end(action)]
            case Action.UNDO:
                yield from self._undo(agreed)
            case Action.REDO:
                undone = self.round.undone
                yield from (
                    self.saved_round.play(undone[-1]) if undone else [Told("There is nothing to redo")]
                )
            case Action.SEND_SAFE_CARDS:
                yield from self._send_safe_cards()
            case Action.FINISH:
                yield from self._finish()
            case Action.HINT | Action.ADVICE | Action.VERDICT | Action.SHOW | Action.SHOW_ONE:
                self.reader.clear()
                self.demonstrating |= action in (Action.SHOW, Action.SHOW_ONE)
                yield from self._solver_help().ask(action, agreed)

    def _undo(self, agreed: bool) -> Events:
        program = self._profile.program
        if not self.round.trail:
            yield Told("There is nothing to undo")
        elif not self.can_undo:
            depth = "one move" if program.undo_depth == 1 else f"{program.undo_depth} moves"
            more = '. For more, set the option "Undo to the deal"' * ("undoes_to_deal" in program.options)
            yield Told(f"{program.name} undoes only {depth}{more}")
        elif self.round.undoable:
            yield from self.saved_round.undo()
        elif agreed or self.saved_round.unranked_because():
            yield from self.saved_round.mark_helped(Help.UNDO)
            yield from self.saved_round.undo()
        else:
            yield Asked("Undo did not go this far in 1993", PRICE_OF_HELP, Agreed(Action.UNDO))

    def _send_safe_cards(self) -> Events:
        game = self.round.game
        moves = list(quick_moves.safe_moves(game, self.round.position))
        if not moves:
            yield Told("No card is safe to send home" if game.foundations else "This game has no Foundation")
        for move in moves:
            yield from self.saved_round.play(move)

    def _finishing_line(self) -> list[Move] | None:
        from programs.solver.coach.endgame import finishing_line  # A game's first frame does without this.

        return finishing_line(self.round.game, self.round.position, self.round.seen)

    def _finish(self) -> Events:
        if line := self._finishing_line():
            self._stop()
            self.autoplay += line
            self.demonstrating = False
        else:
            yield Told("Finish needs a game that is as good as won")

    def _ask_to_end(self, action: Action, *lines: str) -> Asked:
        self._stop()
        if can_finish := bool(self._finishing_line()):
            lines = (*lines, "This game is as good as won. Finish plays it out.")
        return Asked(
            ARE_YOU_SURE, lines, Agreed(action), offers_finish=can_finish, quits=action is Action.QUIT
        )

    def _end(self, given_up: bool = False) -> Events:
        self._stop()
        self.round.stopwatch.stop()
        self._ending = Ending(self.saved_round)
        return self._ending.begin(given_up)
