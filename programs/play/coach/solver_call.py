"""One question at a time for the solver, and what is to be done with its answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from programs.cards.game import Game
from programs.play.events import Events, Told
from programs.solver.running.runners import Job, Runner

if TYPE_CHECKING:
    from programs.solver.running.requests import Answer, Question

AnswerHandler = Callable[["Answer"], Events]


class SolverCall:
    def __init__(self, runner: Runner, game: Game) -> None:
        self._runner = runner
        self._game = game
        self._open: tuple[Job, AnswerHandler] | None = None

    @property
    def is_open(self) -> bool:
        return self._open is not None

    def ask(self, question: Question, seconds: float, then: AnswerHandler) -> None:
        from programs.solver.running.requests import Request

        self.stop()
        self._open = self._runner(Request(self._game.name, self._game.options, question, seconds)), then

    def poll(self) -> Events:
        """Handle each answer that has come."""
        while self._open:
            (job, then), self._open = self._open, None
            try:
                answer = job.answer()
            except Exception as error:  # No fault of the solver's is worth the player's game.
                yield Told(f"A bug in the solver: {str(error) or type(error).__name__}")
                return
            if answer is None:
                self._open = job, then
                return
            yield from then(answer)

    def stop(self) -> None:
        if self._open:
            self._open[0].stop()
            self._open = None
