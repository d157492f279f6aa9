"""What the solver has found out about one game in play."""

from programs.cards.game import Game
from programs.cards.position import Position
from programs.solver.solvability import Outcome, Solvability

_UNKNOWN = Solvability(Outcome.UNKNOWN)


class SolvabilityCache:
    """Each winning line is remembered, so that hints follow on and never go in circles."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._verdicts: dict[Position, Solvability] = {}

    def __getitem__(self, position: Position) -> Solvability:
        return self._verdicts.get(position, _UNKNOWN)

    def learn(self, position: Position, verdict: Solvability) -> None:
        if verdict.outcome is Outcome.LOST:
            self._verdicts[position] = verdict
        for index, move in enumerate(verdict.line):
            self._verdicts[position] = Solvability(Outcome.WINNABLE, verdict.line[index:])
            position = self._game.play(position, move)
