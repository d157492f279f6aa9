"""The main menu, which lies under every other activity."""

from contextlib import suppress

from programs.cards.game import Game
from programs.files.saves.names import games_with_saves
from programs.files.store.disk import FileError
from programs.play.activities.activity import Activity
from programs.play.profile import Profile


class Menu(Activity):
    name = "the menu"

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    @property
    def games(self) -> tuple[type[Game], ...]:
        return tuple(map(self._profile.as_preferred, self._profile.program.games))

    def unfinished_games(self) -> set[type[Game]]:
        """Return the games that have an unfinished deal, going by the files' names alone."""
        with suppress(FileError):  # Choosing a game will report the error.
            names = games_with_saves(self._profile.folder.names())
            family_of = self._profile.program.family_of
            return {game for game in self.games if any(each.name in names for each in family_of(game))}
        return set()

    def todays_sign(self) -> str:
        """Return the calendar's sign for today, if a daily deal has been won."""
        with suppress(FileError):  # The calendar will report the error.
            if self._profile.has_journal:
                from programs.play.records.daily import todays_sign

                return todays_sign(self._profile)
        return ""
