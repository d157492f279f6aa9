"""Reads the part of a link that follows the #."""

import time
from urllib.parse import unquote

from programs.cards.deal import numbered_deal, parse_deal_number, parse_deck
from programs.cards.game import ROW_CHOICES, STANDARD, Options
from programs.games.menus import GAMES, MENUS, program_of
from programs.play.commands import Start
from programs.play.days import latest_day_at, today
from programs.play.links import ROWS_MARK
from programs.play.replay import replayed
from programs.records.calendar import parse_day

_LONGEST = 100_000
_PUNCTUATION = "/.,;:!?)]}>'\"’”… "
"""A link in a message often takes the end of its sentence with it."""


def opened_by(fragment: str) -> tuple[str, Start]:
    """Return the program that a link starts, and how. Raises ValueError, in words for a visitor."""
    if len(fragment) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST} characters")
    text = unquote(fragment).strip().lstrip("/")
    title, cards, keys = [*text.rstrip(_PUNCTUATION).split("/", 2), "", ""][:3]
    name, _, rows = title.lower().partition(ROWS_MARK)
    if name.upper() in MENUS:
        return name.upper(), Start()
    if not (kind := GAMES.get(name)):
        raise ValueError(f"no game is called {name[:30]!r}")
    if rows and not (kind.offers_rows and rows in map(str, ROW_CHOICES)):
        raise ValueError(f"{kind.title} is not played with {rows[:10]} rows")
    start = Start(kind, rows=int(rows or STANDARD.rows), resumes=True)
    if cards.lower() == "lesson":
        start.lesson = 2 if keys == "2" else 1
    elif cards.count("-") == 2:
        start.today, start.day = True, parse_day(cards, today(), latest_day_at(time.time()))
    elif cards:
        start.deal = parse_deck(cards) if cards.count(",") > 3 else numbered_deal(parse_deal_number(cards))
    if start.deal and (keys or f"{cards}/," in text):
        replayed(kind(Options(rows=start.rows)), start.deal, keys)
        start.replay = keys
    return program_of(name), start
