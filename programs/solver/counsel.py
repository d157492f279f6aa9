"""What the solver has learnt about one game in play."""

from collections.abc import Sequence

from programs.cards.game import Game
from programs.cards.position import Position
from programs.solver.budget import Budget
from programs.solver.verdict import Outcome, Verdict, solve


class Counsel:
    """Remembers each winning line, so that one hint follows on from the last and never goes in circles."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._verdicts: dict[Position, Verdict] = {}

    def known(self, position: Position) -> Verdict | None:
        return self._verdicts.get(position)

    def judge(self, position: Position, budget: Budget) -> Verdict:
        if known := self.known(position):
            return known
        verdict = solve(self._game, position, budget)
        if verdict.outcome is Outcome.LOST:
            self._verdicts[position] = verdict
        for index, move in enumerate(verdict.line):
            self._verdicts.setdefault(position, Verdict(Outcome.WINNABLE, verdict.line[index:]))
            position = self._game.play(position, move)
        return verdict

    def last_winnable(self, trail: Sequence[Position], budget: Budget) -> int | None:
        """The index of the latest position that can be shown to be winnable in the time."""

        def winnable(index: int) -> bool:
            return self.judge(trail[index], budget.share(0.25)).outcome is Outcome.WINNABLE

        # Mistakes are mostly recent, and late positions are quick to judge: step back in growing strides.
        known = (index for index, at in enumerate(trail) if (verdict := self.known(at)) and verdict.line)
        good, bad, stride = max(known, default=-1), len(trail), 1
        while bad - good > 1 and budget.seconds_left:
            index = max(bad - stride, (good + bad) // 2 if good >= 0 else 0)
            if winnable(index):
                good = index
            else:
                bad, stride = index, 2 * stride
        return good if good >= 0 else None
