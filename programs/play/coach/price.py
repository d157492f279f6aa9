"""The question that comes before any help, and names what the help will cost."""

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.play.commands import Agreed, Command
from programs.play.daily_deals import is_todays
from programs.play.events import Asked
from programs.play.table.saved_round import SavedRound


def has_a_price(at_table: SavedRound) -> bool:
    """Even a game that can't make the Best Scores Table may have a streak or a run of days at stake."""
    tally, is_ranked = at_table.round.tally, not at_table.unranked_because()
    has_other_stake = bool(tally.game.variant_of) or is_todays(tally.game, tally.deal)
    return is_ranked or (has_other_stake and not at_table.round.helped)


def ask_before_help(heading: str, game: Game, deal: Deal, command: Command) -> Asked:
    if game.variant_of:
        stake = "your streak or your run of days" if is_todays(game, deal) else "your streak"
        lines = "With that help, winning this deal no longer", f"counts for {stake}. Go on?"
    elif is_todays(game, deal):
        lines = (
            "With that help, today's deal stays off the Best Scores Table,",
            "and winning it no longer counts for your run of days. Go on?",
        )
    else:
        lines = "With that help, this deal stays off", "the Best Scores Table. Go on?"
    return Asked(heading, lines, Agreed(command))
