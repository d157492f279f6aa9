"""The daily deals: which deal a day has, the calendar that the journal gives, and a result to send."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import cache

from programs.cards.deal import LAST_DEAL, Chosen, Deal, numbered_deal
from programs.cards.game import Game, Options
from programs.files.journal.rows import Row
from programs.files.store.disk import FileError
from programs.play.commands import ShareDaily, ShowCalendar
from programs.play.events import CalendarShown, Events, Failed, Shared, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.play.record_words import daily_result
from programs.play.wording import counted
from programs.records.calendar import Calendar, DailyResult, DayMark, date_of
from programs.solver.winnable import winnable_deals

_DAY_SECONDS = 86_400
_STRIDE = 191
"""The stride is a prime, so that the days go through a whole list of deals before one comes again."""


def today() -> int:
    """The day goes by the date in Greenwich, so that it is the same for everyone."""
    return int(time.time() // _DAY_SECONDS)


def daily_deal(game: Game, day: int) -> Deal:
    return numbered_deal(_number_on(type(game), game.options.rows, day))


def calendar_command(profile: Profile, bookkeeper: Bookkeeper, command: ShowCalendar | ShareDaily) -> Events:
    yield from bookkeeper.catch_up()
    try:
        bookkeeper.enter_unfinished()
        calendar = _calendar_of(profile)
    except FileError as error:
        yield Failed("Daily deals", str(error))
        return
    if isinstance(command, ShowCalendar):
        yield CalendarShown(calendar)
    elif (result := calendar.results.get(command.day, {}).get(command.game)) and result.is_over:
        run = f" Run: {counted(calendar.run, 'day')}." * (command.day == calendar.today and calendar.run > 1)
        link = profile.host.share(result.game, numbered_deal(result.deal), None).text
        heading = f"{result.game.title}, daily deal of {date_of(command.day)}"
        yield Shared("result", f"{heading}: {daily_result(result)}.{run} {link}")
    else:
        yield Told("There is no result to send until that game is over")


def has_won_today(profile: Profile) -> bool:
    return _calendar_of(profile, today()).mark_of(today()) >= DayMark.WON_LATE


def _calendar_of(profile: Profile, first_day: int = 0) -> Calendar:
    """Raises FileError."""
    kinds = {game.name: game for game in profile.program.games}
    calendar, attempts = Calendar(today(), profile.program.games, {}), Counter[tuple[int, str]]()
    for row in profile.journal.numbered_games(first_day * _DAY_SECONDS):
        if not (kind := kinds.get(row.game)) or (day := _day_of(kind, row)) is None:
            continue
        helped, mark = bool(row.helped or not row.rules), DayMark.TRIED
        if row.ending == "won":
            is_in_time = (row.ended or 0) // _DAY_SECONDS == day
            mark = DayMark.WON if is_in_time and not helped else DayMark.WON_LATE
        attempts[day, row.game] += 1
        game, figures = kind(Options(bool(row.rules), row.rows)), (row.score, row.moves, row.seconds)
        result = DailyResult(
            mark, game, int(row.deal or 0), attempts[day, row.game], bool(row.ending), helped, *figures
        )
        results = calendar.results.setdefault(day, {})
        results[kind] = max(results.get(kind, result), result, key=_merit)
    return calendar


def _merit(result: DailyResult) -> tuple[int, ...]:
    return result.mark, result.is_over, result.score if result.game.high_score_wins else -result.score


@cache
def _deals_of(kind: type[Game], rows: int) -> Sequence[int]:
    return winnable_deals(kind(Options(rows=rows))) or range(1, LAST_DEAL)


def _number_on(kind: type[Game], rows: int, day: int) -> int:
    deals = _deals_of(kind, rows)
    return deals[day * _STRIDE % len(deals)]


def _day_of(kind: type[Game], row: Row) -> int | None:
    """A game counts for a day if it was played then, however it was chosen, or later as a daily deal."""
    deals, deal = _deals_of(kind, row.rows), int(row.deal or 0)
    days = [int(when // _DAY_SECONDS) for when in (row.begun, row.ended) if when]
    if row.chosen == Chosen.TODAY and deal in deals:
        first = deals.index(deal) * pow(_STRIDE, -1, len(deals))
        return days[0] - (days[0] - first) % len(deals)
    return next((day for day in days if _number_on(kind, row.rows, day) == deal), None)
