"""A game as it stands at one moment: its position and its counters."""

from enum import StrEnum
from typing import NamedTuple

from programs.cards.deal import Deal
from programs.cards.game import STANDARD, Game, RankedFirst
from programs.cards.position import Position


class Help(StrEnum):
    """What a player has had that 1993 did not offer. Each is worded as a reason."""

    SOLVER = "the solver helped"
    UNDO = "Undo went too far"


class Tally(NamedTuple):
    game: Game
    deal: Deal
    position: Position
    moves: int = 0
    errors: int = 0
    cheats: int = 0
    seconds: float = 0.0
    helped: Help | None = None

    @property
    def score(self) -> int:
        return self.game.score(self.position)

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    @property
    def cheats_or_piles(self) -> int:
        """The count that outranks the score, or 0 where the game has none."""
        by_cheats = self.game.ranked_first is RankedFirst.CHEAT
        return self.cheats if by_cheats else self.game.piles_left(self.position)

    @property
    def unranked_because(self) -> str | None:
        """Why this game stays off the Best Scores Table, if it does."""
        if self.game.variant_of:
            return "it is no game of 1993"
        if self.helped:
            return self.helped
        if self.deal.number is None:
            return "the deck was stacked"
        if not self.game.options.rules:
            return "the rules were off"
        if self.game.options.rows != STANDARD.rows:
            return "it had five rows"
        return None


def clock_text(seconds: float) -> str:
    """Return the time as 0:07, 12:34, or from an hour on 1:02:03."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
