"""The search for the next of the player's past mistakes. It gives way to the puzzle that it finds."""

import math
import time
from contextlib import suppress
from functools import partial

from programs.cards.tally import Help
from programs.files.journal.reviews import DuePuzzle
from programs.files.store.disk import FileError
from programs.play.activities.activity import Activity, Effects, View
from programs.play.activities.puzzle import Puzzle
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.solver_call import SolverCall
from programs.play.commands import Agreed, Go, Practise
from programs.play.daily_deals import is_todays
from programs.play.days import start_of_today
from programs.play.events import Asked, Events, Explained, Failed
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.records.statistics import PastGame
from programs.solver.chance.judgement import Judgement
from programs.solver.running.requests import Answer

_MOST_GAMES_AT_ONCE = 10
_HEADING = "Practice"
_PRICE = (
    "A deal that you practise has had help, so later games",
    "of it stay off the Best Scores Table. Go on?",
)


class Practice(Activity):
    name = "practice"

    def __init__(self, profile: Profile, bookkeeper: Bookkeeper, command: Practise, agreed: bool) -> None:
        self._profile, self._bookkeeper, self._command = profile, bookkeeper, command
        self._has_agreed = agreed or command.after is not None
        self._unjudged: list[PastGame] = []
        """The games to look through, if no puzzle is due."""
        self._judging: JudgedGame | None = None
        self._call: SolverCall | None = None
        self._found: tuple[DuePuzzle, JudgedGame, Judgement] | None = None
        self._due = 0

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
        if self._command.after:
            self._profile.journal.note_try(*self._command.after, None, time.time())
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
        has_missed = not self._found and bool(self._profile.journal.due_puzzles(math.inf))
        yield Go.BACK
        if self._found:
            yield from self._set(*self._found)
        elif has_missed:
            yield Explained(
                _HEADING,
                ("No puzzle is left for today.", "Those that you have not solved come back on another day."),
            )
        else:
            yield Explained(
                _HEADING,
                ("No slip or mistake of yours is left to practise.", "Play some games, and come back."),
            )

    def _ask_about_next(self) -> bool:
        """Today's deal is left out, since help with it would cost the player's run of days."""
        due = self._profile.journal.due_puzzles(start_of_today())
        due = [each for each in due if not is_todays(each.past.game, each.past.deal)]
        self._due = len(due)
        if due and (judged := self._replay(due[0].past)) and (index := due[0].play) < len(judged.plays):
            self._call, judged.goes_by_score = (
                SolverCall(self._profile.host.runner, judged.game),
                due[0].is_by_score,
            )
            self._call.ask(judged.question_from(index), math.inf, partial(self._learn, due[0], judged))
        elif due:
            self._note_try(due[0], is_solved=True)
        elif not self._unjudged:
            return False
        elif judging := self._replay(self._unjudged.pop(0)):
            self._judging = judging
            judging.judge(then_compare=False)
        return True

    def _learn(self, due: DuePuzzle, judged: JudgedGame, answer: Answer) -> Events:
        if not answer.judged:
            raise FileError("The solver could not be started")
        if answer.judged.plays[0].severity:
            self._found = due, judged, answer.judged.plays[0]
        else:  # The rules have changed since this play was marked.
            self._note_try(due, is_solved=True)
        return iter(())

    def _set(self, due: DuePuzzle, judged: JudgedGame, mark: Judgement) -> Effects:
        if not (self._has_agreed or self._bookkeeper.help_with(judged.game, judged.deal)):
            yield Asked(_HEADING, _PRICE, Agreed(self._command))
            return
        number = self._command.number
        following, place = (
            Practise((due.past.game_id, due.play), number + 1),
            f"{number} of {number + self._due - 1}",
        )
        yield from self._bookkeeper.mark_help(judged.game, judged.deal, Help.SOLVER)
        yield Puzzle(self._profile, judged, due.play, mark, following, place, partial(self._note_answer, due))

    def _note_answer(self, due: DuePuzzle, is_solved: bool) -> None:
        with suppress(FileError):  # Asking for the next puzzle will report the error.
            self._note_try(due, is_solved)

    def _note_try(self, due: DuePuzzle, is_solved: bool) -> None:
        self._profile.journal.note_try(due.past.game_id, due.play, is_solved, time.time())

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
