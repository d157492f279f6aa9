"""The words for the daily deals."""

from programs.games.menus import find_game
from programs.plain.conversation import Dialogue, TypedLine
from programs.plain.relay import Relay
from programs.play.commands import Action, PlayDaily, ShareDaily, ShowCalendar
from programs.play.events import CalendarShown
from programs.records.calendar import Calendar, parse_day

WORDS = ("today", "today's", "yesterday", "day", "calendar", "send")


def obey_daily(relay: Relay, line: TypedLine) -> Dialogue[None]:
    """With no game named, it is the one at the table, or else the calendar's for that day."""
    sitting, happened = relay.sitting, relay.sitting.command(ShowCalendar())
    calendar = next((event.calendar for event in happened if isinstance(event, CalendarShown)), None)
    if not calendar and line.word.startswith("today") and sitting.game:
        yield from relay.send(Action.TODAYS_DEAL)  # A journal that can't be read stops no play.
        return
    if not calendar or line.word == "calendar":
        yield from relay.say(happened)
        return
    try:
        day, name = _day_and_rest(calendar, line)
        at_table = type(sitting.game.game) if sitting.game else None
        game = find_game(sitting.program.name, name) if name else at_table or calendar.game_of(day)
    except ValueError as error:
        relay.voice.say(str(error))
    else:
        yield from relay.send(ShareDaily(game, day) if line.word == "send" else PlayDaily(game, day))


def _day_and_rest(calendar: Calendar, line: TypedLine) -> tuple[int, str]:
    """Raises ValueError for a day that can't be played."""
    first, _, rest = line.rest.partition(" ")
    if line.word == "day" or first[:1].isdecimal():
        return parse_day(first, calendar.today), rest
    if str(line) == "send" and calendar.at_table:
        return calendar.at_table[0], ""
    is_yesterday = "yesterday" in (line.word, first)
    return calendar.today - is_yesterday, rest if first in ("yesterday", "today", "deal") else line.rest
