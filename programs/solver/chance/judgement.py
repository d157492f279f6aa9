"""What the judge says of a play. All of it is plain data."""

from enum import StrEnum, auto
from typing import NamedTuple

from programs.cards.game import Move
from programs.solver.outlook import Outlook

NO_COST = Outlook(0, 0)
SLIP_CHANCE = 0.09
SLIPS_TO_A_MISTAKE = 0.2 / SLIP_CHANCE


class Severity(StrEnum):
    SLIP = auto()
    MISTAKE = auto()


class Scale(NamedTuple):
    """A game is judged by the chance of winning or, where wins are rare, by the score."""

    by_score: bool
    high_score_wins: bool
    slip: float
    """The least cost that is marked."""

    def worth(self, outlook: Outlook) -> float:
        """Return the figure that counts, signed so that more is better."""
        if not self.by_score:
            return outlook.chance
        return outlook.score if self.high_score_wins else -outlook.score

    def severity_of(self, cost: Outlook) -> Severity | None:
        slips = self.worth(cost) / self.slip
        return Severity.MISTAKE if slips >= SLIPS_TO_A_MISTAKE else Severity.SLIP if slips >= 1 else None


class Loss(NamedTuple):
    """How much better one stop is than another."""

    cost: Outlook = NO_COST
    is_sure: bool = False
    """The cost is well above the noise of the estimate."""
    guesses: int = 0
    """The number of guesses on which both were played out, if they were."""


class Judgement(NamedTuple):
    before: Outlook
    chosen: Outlook
    """The outlook once the move was chosen, but before any new card has shown. The rest is luck."""
    advised: tuple[Move, ...]
    """What advice would have played, up to its next new card."""
    severity: Severity | None = None
    was_last_chance: bool = False
    guesses: int = 0

    @property
    def cost(self) -> Outlook:
        (chance, score), chosen = self.before, self.chosen
        return Outlook(round(chance - chosen.chance, 4), round(score - chosen.score, 4))


class Judgements(NamedTuple):
    plays: tuple[Judgement, ...]
    """These are of the first plays that were asked about. Any others are for another request."""
    end: Judgement | None
    """Once all the plays are judged, this has the outlook and the advice in the position after them."""
