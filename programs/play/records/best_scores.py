"""The commands that look at a Best Scores Table, and reset one."""

from contextlib import suppress

from programs.cards.game import Game
from programs.files.scores.classic.readings import Undecided
from programs.files.store.disk import FileError
from programs.play.commands import Agreed, ResetScores, ScoresCommand, ShowScores
from programs.play.events import (
    ARE_YOU_SURE,
    Asked,
    Events,
    Failed,
    ScoresReset,
    ScoresShown,
    ScoresUnreadable,
    Told,
)
from programs.play.profile import Profile
from programs.play.records.readings import ReadingChoice


def scores_command(
    profile: Profile, choice: ReadingChoice, command: ScoresCommand, agreed: bool = False
) -> Events:
    try:
        yield from (
            _show(profile, command.games)
            if isinstance(command, ShowScores)
            else _reset(profile, command, agreed)
        )
    except Undecided as error:
        yield choice.offer_own(error.readings, lambda: scores_command(profile, choice, command))
    except FileError as error:
        yield Failed("Best Scores", str(error))


def _show(profile: Profile, games: tuple[type[Game], ...]) -> Events:
    own = profile.scores()
    try:
        own.restore()
    except FileError as error:
        yield Told(str(error))
    try:
        yield ScoresShown(profile.tables(games))
    except Undecided:
        raise
    except FileError as error:
        yield ScoresUnreadable(str(error))
    with suppress(FileError):
        if own.is_worked_out():
            yield Told(f"The layout of {own.name} was worked out from its content")


def _reset(profile: Profile, command: ResetScores, agreed: bool) -> Events:
    game = command.game
    if command.asks_first and not agreed:
        warning = f"Every score for {game.title} will be wiped out."
        yield Asked(ARE_YOU_SURE, (warning,), Agreed(command), ShowScores((game,)))
        return
    kept_as = profile.scores(game).reset(game.name)
    way_back = f"Reset. To get it back, type UNDELETE {kept_as} at the DOS prompt"
    yield Told(way_back if kept_as and not profile.preferences.is_1993 else f"{game.title} has been reset")
    yield ScoresReset(game)
