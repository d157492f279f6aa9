"""A deal or a replay as a command, or as the part of a link after #: klondike/617, or klondike/617/KEYS."""

from programs.cards.deal import Deal
from programs.cards.game import STANDARD, Game
from programs.play.events import Shared

ROWS_MARK = "~"


def fragment_of(game: Game, deal: Deal, keys: str | None = None) -> str:
    cards = str(deal.number or ",".join(card.code for card in deal.deck))
    # A game of no moves is a replay too, and a comma only sets keys apart.
    return f"{_title_of(game)}/{cards}" + ("" if keys is None else f"/{keys or ','}")


def _title_of(game: Game) -> str:
    return game.name + (f"{ROWS_MARK}{game.options.rows}" if game.options.rows != STANDARD.rows else "")


def as_link(address: str, game: Game, deal: Deal, keys: str | None) -> Shared:
    return Shared("link", f"{address}#{fragment_of(game, deal, keys)}")


def as_command(game: Game, deal: Deal, keys: str | None) -> Shared:
    from programs.games.menus import program_of

    deck = " ".join(card.code for card in deal.deck)
    cards = f"--deal {deal.number}" if deal.number else f'--deck "{deck}"'
    rows = f" --rows {game.options.rows}" if game.options.rows != STANDARD.rows else ""
    replay = "" if keys is None else f' --replay "{keys}"'
    return Shared("command", f"{program_of(game.name)} {game.name} {cards}{rows}{replay}")
