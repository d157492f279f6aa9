"""A deal or a replay as the part of a link after #: klondike/617, or klondike/617/KEYS."""

from programs.cards.deal import Deal
from programs.cards.game import STANDARD, Game
from programs.games.menus import GAMES, MENUS

_LONGEST = 100_000
_ROWS_MARK = "~"


def fragment_of(game: Game, deal: Deal, keys: str | None = None) -> str:
    rows = f"{_ROWS_MARK}{game.options.rows}" if game.options.rows != STANDARD.rows else ""
    cards = str(deal.number or ",".join(card.code for card in deal.deck))
    # A game of no moves is a replay too, and a comma only sets keys apart.
    return f"{game.name}{rows}/{cards}" + ("" if keys is None else f"/{keys or ','}")


def command_for(fragment: str) -> list[str]:
    """The program and its arguments. No part of a link can become a flag. Raises ValueError."""
    from urllib.parse import unquote  # slow to import, and only a browser needs it

    if len(fragment) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST} characters")
    game, _, rest = unquote(fragment).strip().strip("/").partition("/")
    name, _, rows = game.lower().partition(_ROWS_MARK)
    cards, _, keys = rest.partition("/")
    if name not in GAMES:
        raise ValueError(f"no game is called {name[:30]!r}")
    program = next(program for program, games in MENUS.items() if GAMES[name] in games)
    values = {"rows": rows, "deck" if cards.count(",") > 3 else "deal": cards, "replay": keys}
    return [program, name, *(f"--{flag}={value}" for flag, value in values.items() if value)]
