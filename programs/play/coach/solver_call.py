"""One question at a time for the solver, and what is to follow its answer."""

from collections.abc import Callable

from programs.cards.game import Game
from programs.play.messages import Events
from programs.solver.running.requests import Answer, Question, Request
from programs.solver.running.runners import Job, Runner

Sequel = Callable[[Answer], Events]


class Inquiry:
    def __init__(self, runner: Runner, game: Game) -> None:
        self._runner = runner
        self._game = game
        self._open: tuple[Job, Sequel] | None = None

    @property
    def is_open(self) -> bool:
        return self._open is not None

    def ask(self, question: Question, seconds: float, then: Sequel) -> None:
        self.stop()
        self._open = self._runner(Request(self._game.name, self._game.options, question, seconds)), then

    def poll(self) -> Events:
        """What follows each answer that has come. Raises what the search raised."""
        while self._open:
            (job, then), self._open = self._open, None
            if (answer := job.answer()) is None:
                self._open = job, then
                return
            yield from then(answer)

    def stop(self) -> None:
        if self._open:
            self._open[0].stop()
            self._open = None
