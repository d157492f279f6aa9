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
    losses = [] if game.variant_of else ["this deal stays off the Best Scores Table"]
    stakes = [
        *(["your streak"] if game.variant_of else []),
        *(["your run of days"] if is_todays(game, deal) else []),
    ]
    if stakes:
        losses.append(f"winning {'it' if losses else 'this deal'} no longer counts for {' or '.join(stakes)}")
    return Asked(heading, (f"With that help, {', and '.join(losses)}.", "Go on?"), Agreed(command))
