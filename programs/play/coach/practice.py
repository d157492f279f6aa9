"""Sets puzzles: a mark of the review that is open, or the player's own past mistakes.

None touches a score.
"""

import math
import time
from contextlib import suppress
from functools import partial

from programs.cards.tally import Help
from programs.files.store.disk import FileError
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.puzzle import Puzzle
from programs.play.coach.review import Review
from programs.play.coach.solver_call import SolverCall
from programs.play.commands import PuzzleAction
from programs.play.events import Events, Explained, Failed, PuzzleClosed, PuzzleSet, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.records.statistics import PastGame
from programs.solver.running.requests import Answer, JudgePlays

_MOST_GAMES_AT_ONCE = 10
_HEADING = "Practice"


class Practice:
    def __init__(self, profile: Profile, bookkeeper: Bookkeeper) -> None:
        self._profile, self._bookkeeper = profile, bookkeeper
        self.puzzle: Puzzle | None = None
        self._unjudged: list[PastGame] = []
        """The games to look through for a mistake, if none is known."""
        self._judging: JudgedGame | None = None
        self._call: SolverCall | None = None
        self._last: tuple[str, int, bool] | None = None
        """The last past mistake that was set: its game's id, its play, and whether it was solved."""

    @property
    def thinking(self) -> bool:
        return bool(
            self._judging or (self._call and self._call.is_open) or (self.puzzle and self.puzzle.thinking)
        )

    def command(self, command: PuzzleAction | str, review: Review | None) -> Events:
        if isinstance(command, str):
            yield from self.puzzle.press(command) if self.puzzle else ()
        elif command is PuzzleAction.ANSWER:
            yield from self.puzzle.give_up() if self.puzzle else ()
        elif command is PuzzleAction.CLOSE:
            self.close()
            yield PuzzleClosed()
        elif review:
            yield from self._try_again(review)
        else:
            self.close()
            yield from self._or_failure(self._begin())

    def poll(self) -> Events:
        if self._judging:
            yield from self._judging.poll()
            if not self._judging.thinking:
                trouble, self._judging = self._judging.trouble, None
                yield from (
                    (PuzzleClosed(), Failed(_HEADING, trouble))
                    if trouble
                    else self._or_failure(self._set_next())
                )
        if self._call:
            yield from self._or_failure(self._call.poll())
        if self.puzzle:
            yield from self.puzzle.poll()

    def close(self) -> None:
        for each in (self._judging, self._call, self.puzzle):
            if each:
                each.stop()
        self._judging = self._call = self.puzzle = None

    def _try_again(self, review: Review) -> Events:
        index = review.mark_from(review.index + bool(self.puzzle))
        if index is None:
            yield Told(review.why_no_mark())
            return
        self.close()
        review.go_to(index)
        note = partial(self._note_try, review.judged, None)
        self.puzzle = Puzzle(
            review.judged, index, review.judged.marks[index], self._profile.host.runner, note
        )
        yield PuzzleSet(self.puzzle.lines)

    def _begin(self) -> Events:
        last, self._last = self._last, None
        if last:  # One that was skipped goes to the back, too.
            self._profile.journal.note_try(*last, time.time())
        self._unjudged = self._profile.journal.unjudged_games(_MOST_GAMES_AT_ONCE)
        yield from self._set_next()
        yield from self.poll()

    def _set_next(self) -> Events:
        """A mistake that was never tried comes first, then those of games not yet judged, then the missed."""
        if due := self._profile.journal.next_puzzle(untried_only=bool(self._unjudged)):
            past, index = due
            if (judged := self._replay(past)) and index < len(judged.plays):
                question = JudgePlays(
                    judged.positions[index], judged.seen[index], judged.plays[index : index + 1]
                )
                self._call = SolverCall(self._profile.host.runner, past.game)
                self._call.ask(question, math.inf, partial(self._set, past, judged, index))
            else:
                yield from self._pass_over(past, index)
        elif self._unjudged:
            self._judging = self._replay(self._unjudged.pop(0))
            if self._judging:
                self._judging.judge(then_compare=False)
                yield from self.poll()
            else:
                yield from self._set_next()
        else:
            yield PuzzleClosed()
            yield Explained(
                _HEADING, ("There is no mistake of yours to practise.", "Play some games, and come back.")
            )

    def _set(self, past: PastGame, judged: JudgedGame, index: int, answer: Answer) -> Events:
        if not answer.judged:
            raise FileError("The solver could not be started")
        if mark := answer.judged.judgements[0].mark:
            self._last = past.game_id, index, False
            note = partial(self._note_try, judged, (past.game_id, index))
            self.puzzle = Puzzle(judged, index, mark, self._profile.host.runner, note)
            yield PuzzleSet(self.puzzle.lines)
        else:
            yield from self._pass_over(past, index)

    def _pass_over(self, past: PastGame, index: int) -> Events:
        """The rules or the coach have changed since this play was marked."""
        self._profile.journal.note_try(past.game_id, index, True, time.time())
        yield from self._set_next()
        yield from self.poll()

    def _note_try(self, judged: JudgedGame, puzzle: tuple[str, int] | None, is_solved: bool) -> Events:
        yield from self._bookkeeper.mark_help(judged.game, judged.deal, Help.SOLVER)
        if puzzle:
            self._last = (*puzzle, is_solved)
            with suppress(FileError):  # Asking for the next puzzle reports it.
                self._profile.journal.note_try(*self._last, time.time())

    def _replay(self, past: PastGame) -> JudgedGame | None:
        with suppress(ValueError):
            return JudgedGame(self._profile, past.game, past.deal, past.keys)
        return None

    def _or_failure(self, events: Events) -> Events:
        try:
            yield from events
        except FileError as error:
            self.close()
            yield from (PuzzleClosed(), Failed(_HEADING, str(error)))
