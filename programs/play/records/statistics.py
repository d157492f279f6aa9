"""The commands on the statistics and the past games."""

from programs.files.store.disk import Damaged, FileError
from programs.play.commands import Agreed, OfGame, ShowPastGames, StatisticsAction, StatisticsCommand
from programs.play.events import (
    ARE_YOU_SURE,
    Asked,
    Events,
    Failed,
    GameStatisticsShown,
    PastGamesShown,
    StatisticsShown,
    StatisticsUnreadable,
    Told,
)
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.records.statistics import Totals

_LATEST_GAMES = 5


def statistics_command(
    profile: Profile, bookkeeper: Bookkeeper, command: StatisticsCommand, agreed: bool
) -> Events:
    try:
        match command:
            case ShowPastGames(first, count, game):
                journal, name = profile.journal, game.name if game else None
                games, total = journal.past_games(first, count, name), journal.count_past_games(name)
                yield PastGamesShown(tuple(games), first, total, game)
            case OfGame():
                yield from _of_game(profile, bookkeeper, command, agreed)
            case StatisticsAction.SHOW:
                yield from _show(profile, bookkeeper)
            case StatisticsAction.RESET if not agreed:
                lines = "The statistics of every game will start again.", "The past games stay."
                yield Asked(ARE_YOU_SURE, lines, Agreed(command))
            case StatisticsAction.RESET:
                kept_as = " and ".join(profile.journal.reset_all(_saved_ids(profile)))
                undo = f"what was damaged is kept as {kept_as}" if kept_as else "Undo reset brings them back"
                yield Told(f"The statistics start again; {undo}")
                yield from _show(profile, bookkeeper)
            case StatisticsAction.UNDO_RESET:
                profile.journal.undo_reset()
                yield from _show(profile, bookkeeper)
    except FileError as error:
        if StatisticsAction.SHOW is (command.action if isinstance(command, OfGame) else command):
            yield StatisticsUnreadable(str(error), can_reset=isinstance(error, Damaged))
        else:
            yield Failed("Statistics", str(error))


def _of_game(profile: Profile, bookkeeper: Bookkeeper, command: OfGame, agreed: bool) -> Events:
    game, journal = command.game, profile.journal
    if command.action is StatisticsAction.RESET and not agreed:
        lines = f"The statistics of {game.title} will start again.", "Its past games stay."
        yield Asked(ARE_YOU_SURE, lines, Agreed(command))
        return
    yield from bookkeeper.catch_up()
    if command.action is StatisticsAction.RESET:
        journal.reset(game.name, _saved_ids(profile))
        yield Told(f"The statistics of {game.title} start again; Undo reset brings them back")
    elif command.action is StatisticsAction.UNDO_RESET:
        journal.undo_reset(game.name)
    try:
        bookkeeper.enter_unfinished()
    except FileError as error:
        yield Told(f"{error}, so the latest games are left out")
    details = journal.details(_saved_ids(profile), game)
    latest = journal.past_games(0, _LATEST_GAMES, game.name)
    yield GameStatisticsShown(game, details, tuple(latest), journal.has_reset(game.name))


def _saved_ids(profile: Profile) -> set[str]:
    return {name.game_id for name in profile.saves.names()}


def _show(profile: Profile, bookkeeper: Bookkeeper) -> Events:
    yield from bookkeeper.catch_up()
    complaints = []
    try:
        bookkeeper.enter_unfinished()
    except FileError as error:
        complaints.append(f"{error}, so the latest games are left out")
    journal = profile.journal
    totals = journal.totals(_saved_ids(profile))
    by_game = {game: totals.get(game.name, Totals()) for game in profile.program.all_games}
    yield StatisticsShown(by_game, journal.has_reset(), (*complaints, *journal.complaints))
