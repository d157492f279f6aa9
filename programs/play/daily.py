"""The daily deals: which deal a day has, the calendar that the journal gives, and a result to send."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from programs.cards.deal import LAST_DEAL, Chosen, Deal, numbered_deal
from programs.cards.game import Game, Options
from programs.files.journal.rows import Row
from programs.files.store.disk import FileError
from programs.play.commands import ShareDaily, ShowCalendar
from programs.play.days import DAY_SECONDS, today
from programs.play.events import CalendarShown, Events, Failed, Shared, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.play.record_words import daily_result
from programs.play.table.session import Session
from programs.play.wording import counted
from programs.records.calendar import Calendar, DailyResult, DayMark, date_of
from programs.solver.winnable import daily_deals

_GRACE_SECONDS = 3600
"""A game that midnight interrupts is still in time if it is won so soon after."""
_STRIDE = 191
"""The stride is a prime, so that the days go through a whole list of deals before one comes again."""


def daily_deal(game: Game, day: int) -> Deal:
    return numbered_deal(_number_on(type(game), game.options.rows, day))


def calendar_command(
    profile: Profile, bookkeeper: Bookkeeper, command: ShowCalendar | ShareDaily, session: Session | None
) -> Events:
    yield from bookkeeper.catch_up()
    try:
        bookkeeper.enter_unfinished()
        calendar = _calendar_of(profile)
    except FileError as error:
        yield Failed("Daily deals", str(error))
        return
    if isinstance(command, ShowCalendar):
        day = day_at_table(session)
        yield CalendarShown(
            calendar._replace(at_table=(day, type(session.round.game))) if session and day else calendar
        )
    elif (result := calendar.results.get(command.day, {}).get(command.game)) and result.is_over:
        run = f" Run: {counted(calendar.run, 'day')}." * (command.day == calendar.today and calendar.run > 1)
        link = profile.host.share(result.game, numbered_deal(result.deal), None).text
        heading = f"{result.game.title}, daily deal of {date_of(command.day)}"
        yield Shared("result", f"{heading}: {daily_result(result)}.{run} {link}")
    else:
        yield Told("There is no result to send until that game is over")


def day_at_table(session: Session | None) -> int | None:
    """Return the day whose deal is at the table, if that is a daily deal."""
    if not (session and session.is_daily):
        return None
    game, deal = session.round.game, session.round.deal
    return _last_day_of(_deals_of(type(game), game.options.rows), deal.number or 0, today())


def todays_mark(profile: Profile) -> DayMark:
    return _calendar_of(profile, today()).mark_of(today())


def _calendar_of(profile: Profile, first_day: int = 0) -> Calendar:
    """Raises FileError."""
    kinds = {game.name: game for game in profile.program.games}
    calendar, attempts = Calendar(today(), profile.program.games, {}), Counter[tuple[int, str]]()
    for row in profile.journal.numbered_games(first_day * DAY_SECONDS):
        if not (kind := kinds.get(row.game)) or (day := _day_of(kind, row)) is None:
            continue
        helped, mark = bool(row.helped or not row.rules), DayMark.TRIED
        if row.ending == "won":
            midnight = (day + 1) * DAY_SECONDS
            is_in_time = (row.begun or 0) < midnight and (row.ended or 0) < midnight + _GRACE_SECONDS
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
    return daily_deals(kind(Options(rows=rows))) or range(1, LAST_DEAL)


def _number_on(kind: type[Game], rows: int, day: int) -> int:
    deals = _deals_of(kind, rows)
    return deals[day * _STRIDE % len(deals)]


def _day_of(kind: type[Game], row: Row) -> int | None:
    """A game counts for a day if it was played then, however it was chosen, or later as a daily deal."""
    deal, days = int(row.deal or 0), [int(when // DAY_SECONDS) for when in (row.begun, row.ended) if when]
    if row.chosen == Chosen.TODAY:
        return _last_day_of(_deals_of(kind, row.rows), deal, days[-1])
    return next((day for day in days if _number_on(kind, row.rows, day) == deal), None)


def _last_day_of(deals: Sequence[int], deal: int, up_to: int) -> int | None:
    if deal not in deals:
        return None
    first = deals.index(deal) * pow(_STRIDE, -1, len(deals))
    return up_to - (up_to - first) % len(deals)
