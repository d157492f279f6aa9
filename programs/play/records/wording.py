"""The daily deals and the statistics in sentences, which every front end uses."""

import math

from programs.cards.game import Game
from programs.cards.tally import clock_text
from programs.games.menus import GAMES
from programs.play.days import seconds_to_tomorrow
from programs.play.wording import counted, listed
from programs.records.calendar import Calendar, DailyResult, date_of
from programs.records.columns import ROLE_NAMES, ColumnTable, Role
from programs.records.reviews import HABIT_NAMES, Choices

_VALUES_SAID = 3


def daily_result(result: DailyResult) -> str:
    """Say how a daily deal went, and nothing of its cards."""
    if not result.is_won:
        return f"lost, with a score of {result.score}" if result.is_over else "unfinished"
    how = " with help" if result.helped else (" on a later day" if result.is_late else "")
    attempt = f", at try {result.attempt}" if result.attempt > 1 else ""
    return f"won{how} in {counted(result.moves, 'move')} and {clock_text(result.seconds)}{attempt}"


def about_daily(calendar: Calendar, day: int, game: type[Game]) -> str:
    date, result = date_of(day), calendar.results.get(day, {}).get(game)
    when = "Today" if day == calendar.today else f"{date:%B} {date.day}"
    return f"{when}, {game.title}: {daily_result(result) if result else 'not yet played'}"


def about_run(calendar: Calendar) -> str:
    return f"Run: {counted(calendar.run, 'day')}. Longest: {calendar.longest_run}"


def about_next_deal() -> str:
    hours, minutes = divmod(math.ceil(seconds_to_tomorrow() / 60), 60)
    return f"Next deal in {counted(hours + (minutes >= 30), 'hour') if hours else counted(minutes, 'minute')}"


def about_column(table: ColumnTable, index: int) -> str:
    """Give a few of its values, from entries that are spread through the file."""
    column, count = table.columns[index], len(table.games)
    rows = range(0, count, -(-count // _VALUES_SAID))
    whose = [
        GAMES[game].title if column.role is Role.NAME else f"{name} in {GAMES[game].title}"
        for name, game in zip(table.names, table.games, strict=True)
    ]
    values = listed(f"{column.cells[row] or 'nothing'} for {whose[row]}" for row in rows)
    role = "has no meaning yet" if column.role is Role.NOTHING else f"is the {ROLE_NAMES[column.role]}"
    return f"Column {index + 1} of {len(table.columns)} {role}. It has {values}."


def about_choices(choices: Choices) -> str:
    if not choices.games:
        return "Review a game, to see how well you choose."
    faults = f"{counted(choices.mistakes, 'mistake')} and {counted(choices.slips, 'slip')}"
    text = f"You made {faults} in {counted(choices.games, 'reviewed game')}."
    if habit := choices.costliest_habit:
        text += f" Your costliest habit is {HABIT_NAMES[habit]}: {choices.habit_cost:g} points a game."
    return text
