"""The search for the next of the player's past mistakes. It gives way to the puzzle that it finds."""

import math
import time
from contextlib import suppress
from functools import partial

from programs.cards.tally import Help
from programs.files.store.disk import FileError
from programs.play.activities.activity import Activity, Effects, View
from programs.play.activities.puzzle import Puzzle
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.solver_call import SolverCall
from programs.play.commands import Go, Practise
from programs.play.events import Events, Explained, Failed
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.records.statistics import PastGame
from programs.solver.running.requests import Answer, JudgePlays

_MOST_GAMES_AT_ONCE = 10
_HEADING = "Practice"


class Practice(Activity):
    name = "practice"

    def __init__(self, profile: Profile, bookkeeper: Bookkeeper, after: tuple[str, int] | None) -> None:
        """The puzzle that this comes `after` goes to the back of the queue, even if it was skipped."""
        self._profile, self._bookkeeper, self._after = profile, bookkeeper, after
        self._unjudged: list[PastGame] = []
        """The games to look through for a mistake, if none is known."""
        self._judging: JudgedGame | None = None
        self._call: SolverCall | None = None
        self._found: Puzzle | None = None

    @property
    def thinking(self) -> bool:
        return True

    def begin(self) -> Effects:
        return self._or_failure(self._begin())

    def tick(self, view: View, paced: bool) -> Effects:
        return self._or_failure(self._search()) if view > View.COVERED else iter(())

    def close(self) -> Events:
        if busy := self._judging or self._call:
            busy.stop()
        return iter(())

    def _begin(self) -> Effects:
        if self._after:
            self._profile.journal.put_back_puzzle(*self._after, time.time())
        self._unjudged = self._profile.journal.unjudged_games(_MOST_GAMES_AT_ONCE)
        yield from self._search()

    def _search(self) -> Effects:
        """Go on until a puzzle is found, nothing is left to try, or the solver has to be waited for."""
        while True:
            if busy := self._judging or self._call:
                yield from busy.poll()
            if (self._judging and self._judging.thinking) or (self._call and self._call.is_open):
                return
            if self._judging and self._judging.trouble:
                raise FileError(self._judging.trouble)
            self._judging = self._call = None
            if self._found or not self._ask_about_next():
                break
        yield Go.BACK
        yield self._found or Explained(
            _HEADING, ("There is no mistake of yours to practise.", "Play some games, and come back.")
        )

    def _ask_about_next(self) -> bool:
        """Untried mistakes come first, then games that have not been judged, and then the missed puzzles."""
        if due := self._profile.journal.next_puzzle(untried_only=bool(self._unjudged)):
            past, index = due
            if (judged := self._replay(past)) and index < len(judged.plays):
                question = JudgePlays(judged.positions[index], judged.seen[index], (judged.plays[index],))
                self._call = SolverCall(self._profile.host.runner, past.game)
                self._call.ask(question, math.inf, partial(self._set, past, judged, index))
            else:
                self._pass_over(past, index)
        elif not self._unjudged:
            return False
        elif judging := self._replay(self._unjudged.pop(0)):
            self._judging = judging
            judging.judge(then_compare=False)
        return True

    def _set(self, past: PastGame, judged: JudgedGame, index: int, answer: Answer) -> Events:
        if not answer.judged:
            raise FileError("The solver could not be started")
        if mark := answer.judged.judgements[0].mark:
            note, following = partial(self._note_try, past, index), Practise((past.game_id, index))
            self._found = Puzzle(self._profile, judged, index, mark, note, following)
        else:
            self._pass_over(past, index)
        return iter(())

    def _pass_over(self, past: PastGame, index: int) -> None:
        """The rules or the coach have changed since this play was marked."""
        self._profile.journal.note_try(past.game_id, index, True, time.time())

    def _note_try(self, past: PastGame, index: int, is_solved: bool) -> Events:
        yield from self._bookkeeper.mark_help(past.game, past.deal, Help.SOLVER)
        with suppress(FileError):  # Asking for the next puzzle will report the error.
            self._profile.journal.note_try(past.game_id, index, is_solved, time.time())

    def _replay(self, past: PastGame) -> JudgedGame | None:
        with suppress(ValueError):
            return JudgedGame(self._profile, past.game, past.deal, past.keys)
        return None

    def _or_failure(self, effects: Effects) -> Effects:
        try:
            yield from effects
        except FileError as error:
            yield Go.BACK
            yield Failed(_HEADING, str(error))
