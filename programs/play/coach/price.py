"""The question that comes before any help, and names what the help will cost."""

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.play.commands import Agreed, Command
from programs.play.daily_deals import is_todays
from programs.play.events import Asked
from programs.play.table.saved_round import SavedRound


def has_a_price(at_table: SavedRound) -> bool:
    """Today's deal has a run of days at stake, even in a game that can't make the Best Scores Table."""
    tally = at_table.round.tally
    return not at_table.unranked_because() or (is_todays(tally.game, tally.deal) and not tally.helped)


def ask_before_help(heading: str, game: Game, deal: Deal, command: Command) -> Asked:
    if is_todays(game, deal):
        lines = (
            "With that help, today's deal stays off the Best Scores Table,",
            "and winning it no longer counts for your run of days. Go on?",
        )
    else:
        lines = "With that help, this deal stays off", "the Best Scores Table. Go on?"
    return Asked(heading, lines, Agreed(command))
