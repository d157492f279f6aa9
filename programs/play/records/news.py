"""The one line that says what is new about a win."""

from collections.abc import Iterator
from contextlib import suppress

from programs.cards.tally import Tally, clock_text
from programs.files.store.disk import FileError
from programs.play.daily_deals import is_todays
from programs.play.profile import Profile
from programs.play.records.daily import calendar_of
from programs.records.calendar import DayMark
from programs.records.statistics import Progress


def news_of_win(profile: Profile, tally: Tally, game_id: str) -> str:
    """The win must be in the journal already. One that had help has no news."""
    if tally.helped or not tally.game.options.rules:
        return ""
    with suppress(FileError):  # Recording the game has reported it.
        saved_ids = {name.game_id for name in profile.saves.names()}
        progress = profile.journal.progress(saved_ids, tally.game.name, game_id)
        news = [*_records(progress, tally), *_run_of_days(profile, tally), *_streak(progress)]
        if not news and progress.after.won > progress.before.won > 0:
            return f"That makes {progress.after.won} wins at {tally.game.title}."
        return " ".join(news[:2])
    return ""


def _records(progress: Progress, tally: Tally) -> Iterator[str]:
    before, after, other_wins, quickest_other = progress
    if not (before.won or before.helped or other_wins):
        yield f"Your first win at {tally.game.title}!"
    elif after.won and not before.won and quickest_other is None:
        yield "Your first win without help!"
    elif before.best_seconds is not None and after.best_seconds != before.best_seconds:
        earlier = min(before.best_seconds, before.best_seconds if quickest_other is None else quickest_other)
        if int(tally.seconds) < earlier:
            yield f"Your best time! It was {clock_text(earlier)}."


def _run_of_days(profile: Profile, tally: Tally) -> Iterator[str]:
    if is_todays(tally.game, tally.deal):
        calendar = calendar_of(profile)
        if calendar.mark_of(calendar.today) is DayMark.WON:
            yield f"That is a run of {calendar.run} days." if calendar.run > 1 else "Today's deal is won."


def _streak(progress: Progress) -> Iterator[str]:
    before, after, *_ = progress
    if after.won > before.won and after.streak > 1:
        is_longest = after.streak > before.best_streak
        yield f"{after.streak} wins in a row" + (", your longest streak." if is_longest else ".")
