"""One game, from its deal to its end: what each command does at the table."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from programs.cards.deal import LEVELS, Chosen
from programs.cards.game import Game, Move, Refusal
from programs.cards.tally import Help, Tally
from programs.play.activities.activity import POLL_SECONDS, Effects, View
from programs.play.activities.at_table import AtTable
from programs.play.coach.notices import Notices
from programs.play.coach.price import ask_before_help, has_a_price
from programs.play.commands import (
    Action,
    Agreed,
    ChooseDeal,
    Command,
    GoBack,
    Input,
    Name,
    NewGame,
    OpenReview,
    PlayDaily,
)
from programs.play.events import ARE_YOU_SURE, Asked, Changed, Coached, Ended, Events, NameWanted, Told
from programs.play.replay import keys_of
from programs.play.table import quick_moves
from programs.play.table.ending import Ending
from programs.play.table.key_reader import Signal
from programs.play.table.saved_round import SavedRound
from programs.play.wording import deal_name
from programs.solver.coach.endgame import finishing_line

if TYPE_CHECKING:
    from programs.play.coach.solver_help import SolverHelp
    from programs.play.keeping.result import Result

_PAUSE_SECONDS = 0.12
"""Looking ahead waits this long after a key or a move, so that it never slows a run of keys."""
_READING_PACE, _TURNING_PACE, _FINISHING_PACE = 1.0, 0.4, 0.06


class GameInPlay(AtTable):
    name = "a game"

    def __init__(
        self,
        saved_round: SavedRound,
        result: Result | None = None,
        then: Command | None = None,
        ended: Ended | None = None,
    ) -> None:
        """With a `result`, the game has ended before and waits for its name, after which `then` is obeyed."""
        super().__init__(saved_round.profile, saved_round.round)
        self.saved_round, self.round, self.game_id = saved_round, saved_round.round, saved_round.name.game_id
        self.autoplay: deque[Move] = deque()
        """The moves that Show me or Finish has yet to play."""
        self.demonstrating = False
        """The player has asked for Show me, so automatic moves are said and can be stepped through."""
        self.notices = Notices(self._profile, self.round, self.game_id)
        self._help: SolverHelp | None = None
        self._then, self._now = then, self._profile.host.now
        self._ending = Ending(saved_round, result, ended) if result or ended else None
        self._view = View.CLEAR
        self._preferred = self._profile.as_preferred(type(self.game))
        self._next_step_at, self._look_ahead_at = 0.0, self._now() + _PAUSE_SECONDS

    @property
    def tally(self) -> Tally:
        return self.round.tally

    @property
    def thinking(self) -> bool:
        return bool(self._help and self._help.thinking)

    @property
    def takes_moves(self) -> bool:
        return not self.is_over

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
    def ended(self) -> Ended | None:
        """This is set once the game is over and needs nothing more from the player."""
        return self._ending.ended if self._ending else None

    @property
    def news(self) -> str:
        """What is new about the win, such as a best time."""
        return (self._ending and self._ending.news) or ""

    @property
    def reveals_cards(self) -> bool:
        """Whether the Tableau is now to be shown face up."""
        return bool(self._ending and self._ending.reveals_cards)

    @property
    def can_undo(self) -> bool:
        return bool(self.round.undoable or (self._profile.undoes_to_deal and self.round.trail))

    @property
    def is_daily(self) -> bool:
        return self.saved_round.chosen is Chosen.TODAY

    @property
    def deal_name(self) -> str:
        """The deal's name, followed by its level or by the word daily."""
        name, chosen = deal_name(self.round.tally), self.saved_round.chosen
        return f"{name}, daily" if self.is_daily else f"{name}, {chosen}" if chosen in LEVELS else name

    def offers(self, action: Action) -> bool:
        """Return whether the action would do anything now."""
        if self.is_over:
            return action in (Action.RESTART, Action.GIVE_UP, Action.TODAYS_DEAL, Action.REVIEW)
        match action:
            case Action.SEND_SAFE_CARDS:
                return any(quick_moves.safe_moves(self.game, self.round.position))
            case Action.FINISH:
                return bool(self._finishing_line())
            case Action.UNDO:
                return self.can_undo
            case Action.REDO:
                return bool(self.round.undone)
            case Action.RESTART:
                return self.round.started
            case Action.SHOW_ONE:
                return self.demonstrating
        return action is not Action.REVIEW

    # Coming and going.

    def begin(self) -> Effects:
        return self._ending.begin() if self._ending else self._followed_up(iter(()))

    def recap(self) -> Events:
        self._stop()
        self.reader.clear()
        if last := self.name_wanted or self.ended:
            yield last

    def pause(self) -> None:
        self._stop(thinking=False)
        self.round.stopwatch.stop()

    def put_away(self) -> Events:
        """Stop the clock, and save it."""
        self.round.stopwatch.stop()
        return iter(()) if self.is_over else self.saved_round.save_clock()

    def close(self) -> Events:
        self._stop()
        return self._ending.leave() if self._ending else self.put_away()

    # What happens by itself.

    @property
    def wait(self) -> float | None:
        if self._view > View.COVERED and (self.thinking or self.autoplay):
            return POLL_SECONDS
        return max(self._look_ahead_at - self._now(), POLL_SECONDS) if self._looks_ahead else None

    @property
    def _looks_ahead(self) -> bool:
        is_occupied = self.autoplay or self.thinking or self.is_over
        return self._view is View.CLEAR and not is_occupied and self.notices.is_behind

    def tick(self, view: View, paced: bool) -> Effects:
        self._view, now = view, self._now()
        if view is View.HIDDEN or not self.is_unfinished:
            self.round.stopwatch.stop()
        else:
            self.round.stopwatch.start()
        if view <= View.COVERED:
            self._stop(thinking=False)
        elif self._help and self._help.thinking:
            yield from self._followed_up(self._help.poll())
        elif self.autoplay and not paced:
            while self.autoplay:
                yield from self._step()
        elif self.autoplay and view > View.MOVING and now >= self._next_step_at:
            pace = _TURNING_PACE if self.autoplay[0].source in self.game.turns else _READING_PACE
            self._next_step_at = now + (pace if self.demonstrating else _FINISHING_PACE)
            yield from self._step()
        elif self._looks_ahead and (now >= self._look_ahead_at or not paced):
            yield from self.notices.look()

    def _step(self) -> Effects:
        line = (self.autoplay.popleft(), *self.autoplay)
        return self._followed_up(
            self._solver_help().play_aloud(line) if self.demonstrating else self.saved_round.play(line[0])
        )

    # Commands.

    def obey(self, command: Command, agreed: bool) -> Effects:
        self._look_ahead_at = self._now() + _PAUSE_SECONDS
        match command:
            case Action.STOP:
                self._stop()
            case Action() if command in (Action.RESTART, Action.GIVE_UP):
                yield from self._deal_again(command, agreed)
            case ChooseDeal(deal):
                yield NewGame(self._next_game, deal)
            case Action.TODAYS_DEAL:
                yield PlayDaily(self.game)
            case Action.REVIEW:
                yield self._review()
            case Name(text) if self._ending:
                yield from self._sign(self._ending, text)
            case _ if self.is_over and isinstance(command, Input | Action | GoBack):
                yield Told("This game is over")
            case _:
                self.autoplay.clear()
                yield from self._followed_up(self._obey_in_play(command, agreed))

    def try_move(self, move: Move) -> Events:
        return self.saved_round.play(move)

    def refuse(self, refusal: Refusal) -> Events:
        return self.saved_round.refuse(refusal)

    def take_signal(self, signal: Signal) -> Events:
        if signal is Signal.UNDO:
            yield from self._undo(agreed=False)
        elif signal is Signal.QUIT:
            yield self._ask_to_end(Action.QUIT)
        elif self.reader.quitting:
            yield Told("Quit once more to end this game")

    def _obey_in_play(self, command: Command, agreed: bool) -> Effects:
        match command:
            case GoBack(plays) if 0 <= plays < len(self.round.trail):
                yield from self.saved_round.mark_helped(Help.SOLVER)
                yield Coached("From here it can be won")
                yield from self.saved_round.go_back(plays)
            case Action.QUIT:
                yield from self._end() if agreed else [self._ask_to_end(Action.QUIT)]
            case Action.UNDO:
                yield from self._undo(agreed)
            case Action.REDO if self.round.undone:
                yield from self._redo()
            case Action.REDO:
                yield Told("There is nothing to redo")
            case Action.SEND_SAFE_CARDS:
                yield from self._send_safe_cards()
            case Action.FINISH:
                yield from self._finish()
            case Action():
                self.reader.clear()
                self.demonstrating |= command in (Action.SHOW, Action.SHOW_ONE)
                yield from self._solver_help().ask(command, agreed)
            case _:
                yield from super().obey(command, agreed)

    def _followed_up(self, happening: Effects) -> Effects:
        effects = list(happening)
        if any(isinstance(effect, Changed) for effect in effects):
            self._look_ahead_at = self._now() + _PAUSE_SECONDS
            self.reader.clear()
            self.notices.stop()
            if self._help:
                self._help.stop()
        yield from effects
        if self.round.won and not self.is_over:
            yield from self._end()

    def _stop(self, thinking: bool = True) -> None:
        if thinking and self._help:
            self._help.stop()
        self.notices.stop()
        self.autoplay.clear()

    def _solver_help(self) -> SolverHelp:
        from programs.play.coach.solver_help import SolverHelp

        self._help = self._help or SolverHelp(self.saved_round, self.autoplay)
        return self._help

    def _undo(self, agreed: bool) -> Events:
        program = self._profile.program
        if not self.round.trail:
            yield Told("There is nothing to undo")
        elif not self.can_undo:
            depth = "one move" if program.undo_depth == 1 else f"{program.undo_depth} moves"
            has_option = "undoes_to_deal" in program.own_options and not self._profile.preferences.is_1993
            more = '. For more, set the option "Undo to the deal"' if has_option else ""
            yield Told(f"{program.name} undoes only {depth}{more}")
        elif self.round.undoable:
            yield from self.saved_round.undo()
        elif agreed or not has_a_price(self.saved_round):
            yield from self.saved_round.mark_helped(Help.UNDO)
            yield from self.saved_round.undo()
        else:
            yield ask_before_help("Undo did not go this far in 1993", self.game, self.round.deal, Action.UNDO)

    def _redo(self) -> Events:
        try:
            yield from self.saved_round.play(self.round.undone[-1])
        except Refusal as refusal:  # A kingdom that was claimed since then may forbid it.
            yield from self.refuse(refusal)

    def _send_safe_cards(self) -> Events:
        moves = list(quick_moves.safe_moves(self.game, self.round.position))
        if not moves:
            yield Told(
                "No card is safe to send home" if self.game.foundations else "This game has no Foundation"
            )
        for move in moves:
            yield from self.saved_round.play(move)

    def _finishing_line(self) -> list[Move] | None:
        return finishing_line(self.game, self.round.position, self.round.seen)

    def _finish(self) -> Events:
        if line := self._finishing_line():
            self._stop()
            self.autoplay += line
            self.demonstrating = False
        else:
            yield Told("Finish needs a game that is as good as won")

    # The end of the game.

    def _ask_to_end(self, action: Action, *lines: str) -> Asked:
        self._stop()
        can_finish = bool(self._finishing_line())
        if can_finish and not self._profile.preferences.is_1993:
            lines = (*lines, "This game is as good as won. Finish plays it out.")
        return Asked(
            ARE_YOU_SURE, lines, Agreed(action), offers_finish=can_finish, quits=action is Action.QUIT
        )

    def _end(self, given_up: bool = False) -> Events:
        self._stop()
        self.round.stopwatch.stop()
        self._ending = Ending(self.saved_round)
        return self._ending.begin(given_up)

    def _deal_again(self, action: Action, agreed: bool) -> Effects:
        restarts, chosen = action is Action.RESTART, self.saved_round.chosen
        if self.is_unfinished and not agreed:
            what = "Restarting this deal" if restarts else "Taking a new deal"
            yield self._ask_to_end(action, f"{what} counts as a game lost.")
            return
        if self.is_unfinished:
            yield from _without_box(self._end(given_up=True))
        again = chosen if chosen in (Chosen.TODAY, *LEVELS) else Chosen.AGAIN
        yield NewGame(self.game, self.round.deal, again) if restarts else NewGame(self._next_game, None)

    @property
    def _next_game(self) -> Game | type[Game]:
        """The next deal is of the same game, unless the player has since asked for its variant."""
        preferred = self._profile.as_preferred(type(self.game))
        return self.game if preferred is self._preferred else preferred

    def _sign(self, ending: Ending, name: str | None) -> Effects:
        if self._then:
            yield from _without_box(ending.sign(name))
            yield self._then
        else:
            yield from ending.sign(name)

    def _review(self) -> OpenReview | Told:
        if not self.is_over:
            return Told("A review needs a game that is over")
        if (keys := keys_of(self.round.tally, self.round.history)) is None:
            return Told("No review: the start of this game was not kept")
        return OpenReview(self.game, self.round.deal, keys)


def _without_box(events: Events) -> Events:
    """Another game follows at once, so the ending gets one line in place of its box."""
    for event in events:
        if not isinstance(event, Ended):
            yield event
        elif event.place is not None:
            yield Told(f"Your earlier game has place {event.place + 1} in the Best Scores Table")
        else:
            yield from map(Told, event.remarks[:1])
