"""The daily deals: the calendar that the journal gives, and a result to send."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from programs.cards.deal import Chosen, numbered_deal
from programs.cards.game import Game, Options
from programs.files.journal.rows import Row
from programs.files.store.disk import FileError
from programs.play.commands import ShareDaily, ShowCalendar
from programs.play.daily_deals import day_at_table, last_day_of, number_on
from programs.play.days import DAY_SECONDS, day_at, latest_day_at, today, zone_now
from programs.play.events import CalendarShown, Events, Failed, Shared, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.play.records.wording import daily_result
from programs.play.table.saved_round import SavedRound
from programs.play.wording import counted
from programs.records.calendar import SIGNS, Calendar, DailyResult, DayMark, date_of

_GRACE_SECONDS = 3600
"""A game that midnight interrupts is still in time if it is won so soon after."""
_Moment = tuple[float, int]
"""A time, and the zone that the player was in."""


def calendar_command(
    profile: Profile, bookkeeper: Bookkeeper, command: ShowCalendar | ShareDaily, at_table: SavedRound | None
) -> Events:
    yield from bookkeeper.catch_up()
    try:
        bookkeeper.enter_unfinished()
        calendar = calendar_of(profile)
    except FileError as error:
        yield Failed("Daily deals", str(error))
        return
    if isinstance(command, ShowCalendar):
        if at_table and (day := day_at_table(at_table)):
            calendar = calendar._replace(at_table=(day, type(at_table.round.game)))
        yield CalendarShown(calendar)
    elif (result := calendar.results.get(command.day, {}).get(command.game)) and result.is_over:
        shows_run = command.day == calendar.today and calendar.run > 1
        run = f" Run: {counted(calendar.run, 'day')}." if shows_run else ""
        link = profile.host.share(result.game, numbered_deal(result.deal), None).text
        heading = f"{result.game.title}, daily deal of {date_of(command.day)}"
        yield Shared("result", f"{heading}: {daily_result(result)}.{run} {link}")
    else:
        yield Told("There is no result to send until that game is over")


def todays_sign(profile: Profile) -> str:
    mark = calendar_of(profile, today()).mark_of(today())
    return SIGNS[mark] if mark >= DayMark.WON_LATE else ""


def calendar_of(profile: Profile, first_day: int = 0) -> Calendar:
    """Raises FileError."""
    kinds = {game.name: game for game in profile.program.all_games}
    calendar, attempts = Calendar(today(), profile.program.all_games, {}), Counter[tuple[int, str]]()
    wins = defaultdict[int, list[_Moment]](list)
    for row in profile.journal.numbered_games((first_day - 2) * DAY_SECONDS):
        if not (kind := kinds.get(row.game)) or (day := _day_of(kind, row)) is None:
            continue
        helped, mark = bool(row.helped or not row.rules), DayMark.TRIED
        if row.ending == "won":
            midnight = (day + 1) * DAY_SECONDS - row.zone
            is_in_time = (row.begun or 0) < midnight and (row.ended or 0) < midnight + _GRACE_SECONDS
            mark = DayMark.WON if is_in_time and not helped else DayMark.WON_LATE
        if mark is DayMark.WON:
            wins[day].append((row.ended or 0, row.zone))
        attempts[day, row.game] += 1
        game, figures = kind(Options(bool(row.rules), row.rows)), (row.score, row.moves, row.seconds)
        result = DailyResult(
            mark, game, int(row.deal or 0), attempts[day, row.game], bool(row.ending), helped, *figures
        )
        results = calendar.results.setdefault(day, {})
        results[kind] = max(results.get(kind, result), result, key=_merit)
    moments = {**wins, calendar.today: [*wins.get(calendar.today, ()), (time.time(), zone_now())]}
    return calendar._replace(flown_over=frozenset(_flown_over(wins, moments)))


def _flown_over(wins: dict[int, list[_Moment]], moments: dict[int, list[_Moment]]) -> Iterator[int]:
    """Yield each day after a win that is missing only because the player's clock has since jumped ahead."""
    for day, earlier in wins.items():
        for (won, old_zone), (later, new_zone) in product(earlier, moments.get(day + 2, ())):
            if new_zone > old_zone and (day_at(later, old_zone) <= day + 1 or day_at(won, new_zone) > day):
                yield day + 1


def _merit(result: DailyResult) -> tuple[int, ...]:
    return result.mark, result.is_over, result.score if result.game.high_score_wins else -result.score


def _day_of(kind: type[Game], row: Row) -> int | None:
    """A game counts for a day if it was played then, however it was chosen, or later as a daily deal."""
    deal, days = int(row.deal or 0), [day_at(when, row.zone) for when in (row.begun, row.ended) if when]
    if row.chosen == Chosen.TODAY:
        return last_day_of(kind, row.rows, deal, latest_day_at(row.ended or row.begun or 0))
    return next((day for day in days if number_on(kind, row.rows, day) == deal), None)
