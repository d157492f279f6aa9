"""The commands on the statistics and the past games."""

from programs.files.store.disk import Damaged, FileError
from programs.play.commands import Agreed, ShowPastGames, StatisticsAction, StatisticsCommand
from programs.play.events import (
    ARE_YOU_SURE,
    Asked,
    Events,
    Failed,
    PastGamesShown,
    StatisticsShown,
    StatisticsUnreadable,
    Told,
)
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.records.statistics import Totals


def statistics_command(
    profile: Profile, bookkeeper: Bookkeeper, command: StatisticsCommand, agreed: bool
) -> Events:
    try:
        match command:
            case ShowPastGames(first, count):
                games, total = profile.journal.past_games(first, count)
                yield PastGamesShown(tuple(games), first, total)
            case StatisticsAction.SHOW:
                yield from _show(profile, bookkeeper)
            case StatisticsAction.RESET if not agreed:
                lines = "The statistics of every game will start again.", "The past games stay."
                yield Asked(ARE_YOU_SURE, lines, Agreed(command))
            case StatisticsAction.RESET:
                kept_as = " and ".join(profile.journal.reset())
                undo = (
                    f"what was damaged is kept as {kept_as}"
                    if kept_as
                    else "Undo reset, there, brings them back"
                )
                yield Told(f"The statistics start again; {undo}")
            case StatisticsAction.UNDO_RESET:
                profile.journal.undo_reset()
                yield from _show(profile, bookkeeper)
    except FileError as error:
        if command is StatisticsAction.SHOW:
            yield StatisticsUnreadable(str(error), can_reset=isinstance(error, Damaged))
        else:
            yield Failed("Statistics", str(error))


def _show(profile: Profile, bookkeeper: Bookkeeper) -> Events:
    yield from bookkeeper.catch_up()
    complaints = []
    try:
        bookkeeper.enter_unfinished()
    except FileError as error:
        complaints.append(f"{error}, so the latest games are left out")
    journal = profile.journal
    totals = journal.totals({name.game_id for name in profile.saves.names()})
    by_game = {game: totals.get(game.name, Totals()) for game in profile.program.games}
    yield StatisticsShown(by_game, journal.has_reset(), (*complaints, *journal.complaints))
