"""One game in play: a playthrough with its player's errors, clock and help."""

from collections.abc import Callable

from programs.cards.deal import Deal
from programs.cards.game import Game, Move
from programs.cards.history import History
from programs.cards.playthrough import Playthrough
from programs.cards.tally import Help, Tally
from programs.play.table.stopwatch import Stopwatch


class Round(Playthrough):
    def __init__(self, game: Game, deal: Deal, undo_depth: int, now: Callable[[], float]) -> None:
        super().__init__(game, deal, undo_depth)
        self.errors = 0
        self.helped: Help | None = None
        self.stopwatch = Stopwatch(now)

    @property
    def tally(self) -> Tally:
        counters = self.moves, self.errors, self.cheats, self.stopwatch.seconds
        return Tally(self.game, self.deal, self.position, *counters, self.helped)

    def play(self, move: Move) -> None:
        super().play(move)
        self.stopwatch.start()

    def restore(self, tally: Tally, history: History) -> bool:
        self.errors, self.helped = tally.errors, tally.helped
        self.stopwatch.set(tally.seconds)
        return super().restore(tally, history)
