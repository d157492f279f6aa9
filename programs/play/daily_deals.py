"""Which deal each day has, and which day a deal belongs to."""

import time
from collections.abc import Sequence
from functools import cache

from programs.cards.deal import LAST_DEAL, Chosen, Deal, numbered_deal
from programs.cards.game import Game, Options
from programs.play.days import latest_day_at, today
from programs.play.table.saved_round import SavedRound
from programs.solver.winnable import daily_deals

_STRIDE = 191
"""The stride is a prime, so that the days go through a whole list of deals before one comes again."""


def daily_deal(game: Game, day: int) -> Deal:
    return numbered_deal(number_on(type(game), game.options.rows, day))


def number_on(kind: type[Game], rows: int, day: int) -> int:
    deals = _deals_of(kind, rows)
    return deals[day * _STRIDE % len(deals)]


def last_day_of(kind: type[Game], rows: int, deal: int, up_to: int) -> int | None:
    """Return the last day, up to the one given, that had this deal."""
    if deal not in (deals := _deals_of(kind, rows)):
        return None
    first = deals.index(deal) * pow(_STRIDE, -1, len(deals))
    return up_to - (up_to - first) % len(deals)


def is_todays(game: Game, deal: Deal) -> bool:
    return deal.number == number_on(type(game), game.options.rows, today())


def day_at_table(at_table: SavedRound) -> int | None:
    """Return the day whose deal is at the table, if that is a daily deal."""
    if at_table.chosen is not Chosen.TODAY:
        return None
    game, deal = at_table.round.game, at_table.round.deal
    return last_day_of(type(game), game.options.rows, deal.number or 0, latest_day_at(time.time()))


@cache
def _deals_of(kind: type[Game], rows: int) -> Sequence[int]:
    return daily_deals(kind(Options(rows=rows))) or range(1, LAST_DEAL)
