"""What the solver has found out about one game in play."""

from programs.cards.game import Game
from programs.cards.position import Position
from programs.solver.verdict import Outcome, Verdict

_UNKNOWN = Verdict(Outcome.UNKNOWN)


class VerdictCache:
    """Each winning line is remembered, so that hints follow on and never go in circles."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._verdicts: dict[Position, Verdict] = {}

    def __getitem__(self, position: Position) -> Verdict:
        return self._verdicts.get(position, _UNKNOWN)

    def learn(self, position: Position, verdict: Verdict) -> None:
        if verdict.outcome is Outcome.LOST:
            self._verdicts[position] = verdict
        for index, move in enumerate(verdict.line):
            self._verdicts[position] = Verdict(Outcome.WINNABLE, verdict.line[index:])
            position = self._game.play(position, move)
