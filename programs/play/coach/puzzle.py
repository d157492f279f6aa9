"""One marked play of a finished game, at which the player looks for the better move."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from programs.cards.game import Move, Refusal
from programs.play.coach import verdict_words
from programs.play.coach.judged_game import JudgedGame
from programs.play.coach.narration import sentence
from programs.play.coach.solver_call import SolverCall
from programs.play.events import Events, PuzzleAnswered, Told
from programs.play.table.key_reader import KeyReader
from programs.solver.running.requests import Answer, JudgePlays
from programs.solver.running.runners import Runner

if TYPE_CHECKING:
    from programs.solver.chance.judging import Mark


class Puzzle:
    """A front end may read a puzzle. No move is made in it, so it shows no new card."""

    def __init__(
        self, judged: JudgedGame, index: int, mark: Mark, runner: Runner, note: Callable[[bool], Events]
    ) -> None:
        """`note` is told once whether the first try found a good move."""
        self.game, self.tally = judged.game, judged.tally_at(index)
        self.reader = KeyReader(self.game)
        self._played, self._seen, self._mark = judged.plays[index], judged.seen[index], mark
        self._call, self._note = SolverCall(runner, self.game), note
        self._is_first_try = True
        played = verdict_words.what_was_played(self.game, self.tally.position, self._played)
        self.lines: tuple[str, ...] = ("Find a better move", f"You played {played}.")
        """The task, or what there is to say of the last try. The first line is a heading."""
        self.lit: Move | None = None
        self.is_over = False

    @property
    def thinking(self) -> bool:
        return self._call.is_open

    def poll(self) -> Events:
        return self._call.poll()

    def stop(self) -> None:
        self._call.stop()

    def press(self, key: str) -> Events:
        position = self.tally.position
        try:
            move = None if self.is_over or self.thinking else self.reader.enter(position, key)
            if not isinstance(move, Move):
                return
            self.game.play(position, move)
        except Refusal as refusal:
            yield Told(str(refusal))
            return
        if move.source == self.game.cheat_key:
            yield Told("Cheat is no answer")
        elif move == self._played:
            yield from self._answer(False, "That is what you played", "Try another move.")
        elif move == self._mark.better[0]:
            yield from self._solved("That is the move", self._better.removeprefix("Better: "))
        else:
            self._call.ask(JudgePlays(position, self._seen, (move,)), math.inf, self._compare)
            yield from self.poll()

    def give_up(self) -> Events:
        self.is_over, self.lit = True, self._mark.better[0]
        return self._answer(False, "The answer", self._better, verdict_words.cost_of(self._mark))

    @property
    def _better(self) -> str:
        return verdict_words.better_move(self.game, self.tally.position, self._seen, self._mark)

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
            yield from self._solved(
                "That is about as good as the best", self._better.replace("Better", "Advice", 1)
            )
        else:
            is_better = (tried.severity, self._mark.severity) == ("slip", "mistake")
            heading = (
                "Better than yours, but still a slip" if is_better else f"That is a {tried.severity} too"
            )
            yield from self._answer(False, heading, verdict_words.cost_of(tried), "Try another move.")

    def _solved(self, *lines: str) -> Events:
        self.is_over, self.lit = True, self._mark.better[0]
        return self._answer(True, *map(sentence, lines))

    def _answer(self, is_good: bool, *lines: str) -> Events:
        self.stop()
        self.lines = lines
        self.reader.clear()
        if self._is_first_try:
            self._is_first_try = False
            yield from self._note(is_good)
        yield PuzzleAnswered(lines)
