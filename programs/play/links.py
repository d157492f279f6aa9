"""A deal or a replay as a command, or as the part of a link after #: klondike/617, or klondike/617/KEYS."""

from programs.cards.deal import Deal
from programs.cards.game import STANDARD, Game
from programs.play.events import Shared

_LONGEST = 100_000
_ROWS_MARK = "~"


def fragment_of(game: Game, deal: Deal, keys: str | None = None) -> str:
    rows = f"{_ROWS_MARK}{game.options.rows}" if game.options.rows != STANDARD.rows else ""
    cards = str(deal.number or ",".join(card.code for card in deal.deck))
    # A game of no moves is a replay too, and a comma only sets keys apart.
    return f"{game.name}{rows}/{cards}" + ("" if keys is None else f"/{keys or ','}")


def as_link(address: str, game: Game, deal: Deal, keys: str) -> Shared:
    return Shared("link", f"{address}#{fragment_of(game, deal, keys)}")


def as_command(game: Game, deal: Deal, keys: str) -> Shared:
    from programs.games.menus import program_of  # This loads the other program's games too.

    deck = " ".join(card.code for card in deal.deck)
    cards = f"--deal {deal.number}" if deal.number else f'--deck "{deck}"'
    rows = f" --rows {game.options.rows}" if game.options.rows != STANDARD.rows else ""
    return Shared("command", f'{program_of(game.name)} {game.name} {cards}{rows} --replay "{keys}"')


def command_for(fragment: str) -> list[str]:
    """Return the program and its arguments. No part of a link can become a flag. Raises ValueError."""
    from urllib.parse import unquote  # Only a browser needs these, and they would slow every launch.

    from programs.games.menus import GAMES, program_of

    if len(fragment) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST} characters")
    game, _, rest = unquote(fragment).strip().strip("/").partition("/")
    name, _, rows = game.lower().partition(_ROWS_MARK)
    cards, _, keys = rest.partition("/")
    if name not in GAMES:
        raise ValueError(f"no game is called {name[:30]!r}")
    values = {"rows": rows, "deck" if cards.count(",") > 3 else "deal": cards, "replay": keys}
    return [program_of(name), name, *(f"--{flag}={value}" for flag, value in values.items() if value)]
