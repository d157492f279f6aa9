"""A deal or a replay as a command, or as the part of a link after #: klondike/617, or klondike/617/KEYS."""

from programs.cards.deal import Deal, numbered_deal, parse_deal_number, parse_deck
from programs.cards.game import ROW_CHOICES, STANDARD, Game, Options
from programs.play.commands import Start
from programs.play.days import today
from programs.play.events import Shared

_LONGEST = 100_000
_ROWS_MARK = "~"
_PUNCTUATION = "/.,;:!?)]}>'\"’”… "
"""A link in a message often takes the end of its sentence with it."""


def fragment_of(game: Game, deal: Deal, keys: str | None = None) -> str:
    cards = str(deal.number or ",".join(card.code for card in deal.deck))
    # A game of no moves is a replay too, and a comma only sets keys apart.
    return f"{_title_of(game)}/{cards}" + ("" if keys is None else f"/{keys or ','}")


def daily_fragment(game: Game, day: int) -> str:
    from programs.records.calendar import date_of  # Only a daily deal needs dates.

    return f"{_title_of(game)}/{date_of(day)}"


def _title_of(game: Game) -> str:
    return game.name + (f"{_ROWS_MARK}{game.options.rows}" if game.options.rows != STANDARD.rows else "")


def as_link(address: str, game: Game, deal: Deal, keys: str | None) -> Shared:
    return Shared("link", f"{address}#{fragment_of(game, deal, keys)}")


def as_command(game: Game, deal: Deal, keys: str | None) -> Shared:
    from programs.games.menus import program_of  # This loads the other program's games too.

    deck = " ".join(card.code for card in deal.deck)
    cards = f"--deal {deal.number}" if deal.number else f'--deck "{deck}"'
    rows = f" --rows {game.options.rows}" if game.options.rows != STANDARD.rows else ""
    replay = "" if keys is None else f' --replay "{keys}"'
    return Shared("command", f"{program_of(game.name)} {game.name} {cards}{rows}{replay}")


def opened_by(fragment: str) -> tuple[str, Start]:
    """Return the program that a link starts, and how. Raises ValueError, in words for a visitor."""
    from urllib.parse import unquote  # Only a browser needs these, and they would slow every launch.

    from programs.games.menus import GAMES, MENUS, program_of

    if len(fragment) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST} characters")
    text = unquote(fragment).strip().lstrip("/")
    title, cards, keys = [*text.rstrip(_PUNCTUATION).split("/", 2), "", ""][:3]
    name, _, rows = title.lower().partition(_ROWS_MARK)
    if name.upper() in MENUS:
        return name.upper(), Start()
    if not (kind := GAMES.get(name)):
        raise ValueError(f"no game is called {name[:30]!r}")
    if rows and not (kind.offers_rows and rows in map(str, ROW_CHOICES)):
        raise ValueError(f"{kind.title} is not played with {rows[:10]} rows")
    start = Start(kind, rows=int(rows or STANDARD.rows), resumes=True)
    if cards.count("-") == 2:
        from programs.records.calendar import parse_day

        start.today, start.day = True, parse_day(cards, today())
    elif cards:
        start.deal = parse_deck(cards) if cards.count(",") > 3 else numbered_deal(parse_deal_number(cards))
    if start.deal and (keys or f"{cards}/," in text):
        from programs.play.replay import replayed

        replayed(kind(Options(rows=start.rows)), start.deal, keys)
        start.replay = keys
    return program_of(name), start
