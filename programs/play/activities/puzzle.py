"""One marked play of a finished game, at which the player looks for a better move."""

import math
from collections.abc import Callable

from programs.cards.game import Move
from programs.cards.playthrough import Playthrough
from programs.cards.tally import Tally
from programs.play.activities.activity import Effects, View
from programs.play.activities.at_table import AtTable
from programs.play.coach import review_words
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import narrate, sentence, what_was_played
from programs.play.coach.reasons import reason_against
from programs.play.coach.solver_call import SolverCall
from programs.play.commands import Command, Go, PuzzleAction
from programs.play.events import Events, NoteShown, Told
from programs.play.profile import Profile
from programs.play.table.key_reader import Signal
from programs.solver.chance.judgement import Judgement
from programs.solver.running.requests import Answer, JudgePlays

_AGAIN = "Try another move."


class Puzzle(AtTable):
    """No move is ever made on a puzzle's table, so it shows no new card."""

    name = "a puzzle"

    def __init__(
        self,
        profile: Profile,
        judged: JudgedGame,
        index: int,
        mark: Judgement,
        following: Command,
        place: str = "",
        note_try: Callable[[bool], None] = lambda is_good: None,
    ) -> None:
        """The command `following` sets the next puzzle. `note_try` hears whether the first try was good."""
        super().__init__(profile, Playthrough.at(judged.tally_at(index), judged.seen[index]))
        self._judged, self._played, self._mark = judged, judged.plays[index], mark
        self._call = SolverCall(profile.host.runner, self.game)
        self._following, self._note_try = following, note_try
        self.is_first_try = True
        played = what_was_played(self.game, self.playing.position, self._played)
        done = "turned the Hand" if self._played.source in self.game.turns else f"played {played}"
        heading = f"Find a better move ({place})" if place else "Find a better move"
        self.lines: tuple[str, ...] = (heading, f"{sentence(review_words.who(judged))} {done}.")
        """The task, or the answer to the last try. The first line is a heading."""
        self.solution: Move | None = None
        """The better move, once the player has found it or asked for it."""

    @property
    def tally(self) -> Tally:
        return self.playing.tally

    @property
    def thinking(self) -> bool:
        return self._call.is_open

    @property
    def takes_moves(self) -> bool:
        return not (self.solution or self.thinking)

    def begin(self) -> Events:
        yield NoteShown(self.lines)

    recap = begin

    def obey(self, command: Command, agreed: bool) -> Effects:
        if command is PuzzleAction.NEXT:
            yield Go.BACK
            yield self._following
        elif command is PuzzleAction.ANSWER:
            self.solution = self._mark.advised[0]
            cost = review_words.cost_of(self._judged, self._mark)
            yield from self._answer(
                False, "The answer", f"Better: {self._better}.", self._why(self._played), cost
            )
        else:
            yield from super().obey(command, agreed)

    def tick(self, view: View, paced: bool) -> Events:
        return self._call.poll()

    def close(self) -> Events:
        self._call.stop()
        return iter(())

    def take_signal(self, signal: Signal) -> Events:
        return iter(())

    def try_move(self, move: Move) -> Events:
        position = self.playing.position
        after = self.game.play(position, move)
        if move.source == self.game.cheat_key:
            yield Told("Cheat is no answer")
        elif after == self.game.play(position, self._played):
            yield from self._answer(False, "That is the move that was played", _AGAIN)
        elif move == self._mark.advised[0]:
            yield from self._solved("That is the move", f"{sentence(self._better)}.")
        else:
            question = JudgePlays(position, self.playing.seen, (move,), self._judged.goes_by_score)
            self._call.ask(question, math.inf, lambda answer: self._compare(move, answer))
            yield from self._call.poll()

    @property
    def _better(self) -> str:
        return narrate(self.game, self.playing.position, self._mark.advised, self.playing.seen)

    def _why(self, move: Move) -> str:
        return reason_against(
            self.game, self.playing.position, self.playing.seen, self._mark.advised, (move,)
        ).text

    def _compare(self, move: Move, answer: Answer) -> Events:
        if not answer.judged:
            yield Told("That move could not be judged")
            return
        tried, points = answer.judged.plays[0], self._judged.points
        if tried.severity:
            is_better = (tried.severity, self._mark.severity) == ("slip", "mistake")
            heading = "That is better, but still a slip" if is_better else f"That is a {tried.severity} too"
            yield from self._answer(False, heading, self._why(move), _AGAIN)
        elif points(tried.cost) > max(0.0, points(self._mark.cost)) / 2:
            yield from self._answer(False, "That is hardly better", _AGAIN)
        else:
            yield from self._solved("That is about as good as the best", f"Advice: {self._better}.")

    def _solved(self, heading: str, line: str) -> Events:
        self.solution = self._mark.advised[0]
        return self._answer(True, heading, line)

    def _answer(self, is_good: bool, *lines: str) -> Events:
        self._call.stop()
        self.lines = lines
        self.reader.clear()
        if self.is_first_try:
            self.is_first_try = False
            self._note_try(is_good)
        yield NoteShown(lines)
