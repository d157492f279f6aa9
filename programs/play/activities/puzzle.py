"""One marked play of a finished game, at which the player looks for a better move."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from programs.cards.game import Move
from programs.cards.playthrough import Playthrough
from programs.cards.tally import Tally
from programs.play.activities.activity import Effects, View
from programs.play.activities.at_table import AtTable
from programs.play.coach import review_words
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import sentence
from programs.play.coach.solver_call import SolverCall
from programs.play.commands import Command, Go, PuzzleAction
from programs.play.events import Events, NoteShown, Told
from programs.play.profile import Profile
from programs.play.table.key_reader import Signal
from programs.solver.running.requests import Answer, JudgePlays

if TYPE_CHECKING:
    from programs.solver.chance.judging import Mark


class Puzzle(AtTable):
    """No move is ever made on a puzzle's table, so it shows no new card."""

    name = "a puzzle"

    def __init__(
        self,
        profile: Profile,
        judged: JudgedGame,
        index: int,
        mark: Mark,
        note_try: Callable[[bool], Events],
        following: Command,
    ) -> None:
        """`note_try` hears whether the first try was good. The command `following` sets the next puzzle."""
        super().__init__(profile, Playthrough.at(judged.tally_at(index), judged.seen[index]))
        self._played, self._mark = judged.plays[index], mark
        self._call = SolverCall(profile.host.runner, self.game)
        self._note_try, self._following = note_try, following
        self.is_first_try = True
        played = review_words.what_was_played(self.game, self.playing.position, self._played)
        self.lines: tuple[str, ...] = ("Find a better move", f"You played {played}.")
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
            self.solution = self._mark.better[0]
            yield from self._answer(
                False, "The answer", f"Better: {self._better}.", review_words.cost_of(self._mark)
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
        self.game.play(position, move)
        if move.source == self.game.cheat_key:
            yield Told("Cheat is no answer")
        elif move == self._played:
            yield from self._answer(False, "That is what you played", "Try another move.")
        elif move == self._mark.better[0]:
            yield from self._solved("That is the move", f"{sentence(self._better)}.")
        else:
            self._call.ask(JudgePlays(position, self.playing.seen, (move,)), math.inf, self._compare)
            yield from self._call.poll()

    @property
    def _better(self) -> str:
        return review_words.better_move(self.game, self.playing.position, self.playing.seen, self._mark)

    def _compare(self, answer: Answer) -> Events:
        if not answer.judged:
            yield Told("That move could not be judged")
            return
        chosen, _, tried = answer.judged.judgements[0]
        best, played, mine = (
            each.score if self._mark.is_by_score else each.chance
            for each in (self._mark.best, self._mark.played, chosen)
        )
        if not tried and abs(mine - played) < abs(mine - best):
            yield from self._answer(False, "That is hardly better than yours", "Try another move.")
        elif not tried:
            yield from self._solved("That is about as good as the best", f"Advice: {self._better}.")
        else:
            is_better = (tried.severity, self._mark.severity) == ("slip", "mistake")
            heading = (
                "Better than yours, but still a slip" if is_better else f"That is a {tried.severity} too"
            )
            yield from self._answer(False, heading, review_words.cost_of(tried), "Try another move.")

    def _solved(self, heading: str, line: str) -> Events:
        self.solution = self._mark.better[0]
        return self._answer(True, heading, line)

    def _answer(self, is_good: bool, *lines: str) -> Events:
        self._call.stop()
        self.lines = lines
        self.reader.clear()
        if self.is_first_try:
            self.is_first_try = False
            yield from self._note_try(is_good)
        yield NoteShown(lines)
