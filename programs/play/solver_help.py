"""The solver at the table: hints, verdicts, going back and Show me, and what they cost the player."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from programs.cards.game import Move, key_name
from programs.cards.position import Position
from programs.cards.tally import Help
from programs.play.messages import Action, Agreed, Asked, Events, Explained, GoBack, Hinted, Told
from programs.play.saved_round import SavedRound
from programs.play.verdict_cache import VerdictCache
from programs.solver.guess import guess
from programs.solver.requests import LastWinnable, Request
from programs.solver.runners import Job
from programs.solver.verdict import FalseWin, Outcome

_SECONDS = {Action.HINT: 3, Action.VERDICT: 10, Action.SHOW: 10}
_GOING_BACK_SECONDS = 10
PRICE_OF_HELP = ("With that help, this game stays off", "the Best Scores Table. Go on?")


class _Search(NamedTuple):
    job: Job
    then: Callable[[], Events]


class SolverHelp:
    def __init__(self, saved_round: SavedRound, autoplay: deque[Move]) -> None:
        """Show me puts its moves in `autoplay`."""
        self._saved_round = saved_round
        self._round = saved_round.round
        self._autoplay = autoplay
        self._verdicts = VerdictCache(saved_round.round.game)
        self._search: _Search | None = None

    @property
    def thinking(self) -> bool:
        return self._search is not None

    def ask(self, action: Action, agreed: bool) -> Events:
        """The game is marked as helped only once the solver has something to say."""
        if not agreed and not self._round.tally.unranked_because:
            yield Asked("The solver sees every card", PRICE_OF_HELP, Agreed(action))
            return
        then = {Action.HINT: self._hint, Action.VERDICT: self._verdict, Action.SHOW: self._show}[action]
        position = self._round.position
        known = self._verdicts[position].outcome is not Outcome.UNKNOWN
        yield from self._think([] if known else [position], _SECONDS[action], then)

    def poll(self) -> Events:
        """What comes of the search, once it is over."""
        search = self._search
        try:
            answer = search and search.job.answer()
        except Exception as error:
            self._search = None
            yield Told(self._excuse_for(error))
            return
        if search and answer is not None:
            self._search = None
            for position, verdict in answer.verdicts:
                self._verdicts.learn(position, verdict)
            yield from search.then()

    def stop(self) -> None:
        if self._search:
            self._search.job.stop()
            self._search = None

    def _excuse_for(self, error: Exception) -> str:
        if self._round.origin.trail:  # no log vouches for such a position
            return "The solver can't follow this position; the saved game may be damaged"
        if isinstance(error, FalseWin):
            return f"A bug in the solver: {error}"
        raise error

    def _think(self, positions: Sequence[Position], seconds: float, then: Callable[[], Events]) -> Events:
        self.stop()
        if not positions:
            yield from then()
            return
        game = self._round.game
        job = self._saved_round.profile.runner(
            Request(game.name, game.options, LastWinnable(tuple(positions)), seconds)
        )
        self._search = _Search(job, then)
        yield from self.poll()

    def _hint(self) -> Events:
        game, position = self._round.game, self._round.position
        outcome, line = self._verdicts[position]
        move = line[0] if line else guess(game, position, {step.before for step in self._round.trail})
        if move is None:
            yield Told("No hint: no move leads anywhere new")
            return
        why = "it can't be won" if outcome is Outcome.LOST else "no win was found"
        keys = f"{move.source} then {move.target}" if move.target else move.source
        name = f" ({key_name(game, move.source)})" if move.source in game.turns else ""
        yield from self._saved_round.mark_helped(Help.SOLVER)
        yield Hinted(move)
        yield Told(f"{'Hint' if line else f'A guess, as {why}'}: press {keys}{name}")

    def _show(self) -> Events:
        if line := self._verdicts[self._round.position].line:
            yield from self._saved_round.mark_helped(Help.SOLVER)
            self._autoplay.extend(line)
        else:
            yield from self._verdict()

    def _verdict(self) -> Events:
        outcome = self._verdicts[self._round.position].outcome
        if outcome is not Outcome.UNKNOWN:
            yield from self._saved_round.mark_helped(Help.SOLVER)
        if outcome is Outcome.LOST and self._round.trail:
            known = self._last_winnable()
            unjudged = [step.before for step in self._round.trail[0 if known is None else known + 1 :]]
            yield from self._think(unjudged, _GOING_BACK_SECONDS, self._offer_way_back)
        else:
            yield Told(self._in_words(outcome))

    def _last_winnable(self) -> int | None:
        steps = enumerate(self._round.trail)
        return max((index for index, step in steps if self._verdicts[step.before].line), default=None)

    def _in_words(self, outcome: Outcome) -> str:
        cheat = " without Cheat" if self._round.game.cheat_key else ""
        return {
            Outcome.WINNABLE: "Yes, it can still be won",
            Outcome.LOST: f"No, it can't be won{cheat}",
            Outcome.UNKNOWN: "The solver can't tell in the time",
        }[outcome]

    def _offer_way_back(self) -> Events:
        trail, index, heading = self._round.trail, self._last_winnable(), self._in_words(Outcome.LOST)
        if index is not None:
            plays = len(trail) - index
            where = f"{plays} {'play' if plays == 1 else 'plays'} ago" if index else "at the deal"
            yield Asked(
                heading, (f"It was last known to be winnable {where}.", "Go back there?"), GoBack(index)
            )
        elif self._verdicts[trail[0].before].outcome is Outcome.LOST:
            yield Explained(heading, ("It never could be, from the deal on.",))
        else:
            yield Explained(heading, ("No earlier position is known to be winnable.",))
