"""The offer to resume an unfinished game."""

from programs.files.store.disk import FileError
from programs.play.activities.activity import Activity, Effects
from programs.play.commands import Agreed, ChooseGame, Command, Go, NewGame, OfferAnswer, Resume
from programs.play.events import ARE_YOU_SURE, Asked, Events, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.keeping.saved_game import SavedGame
from programs.play.keeping.unfinished import Unfinished
from programs.play.profile import Profile


class Offer(Activity):
    name = "the offer of an unfinished game"

    def __init__(self, profile: Profile, bookkeeper: Bookkeeper, found: SavedGame) -> None:
        self._profile, self._bookkeeper, self._found = profile, bookkeeper, found
        self._unfinished = Unfinished(profile, bookkeeper.unsaved)
        self.offered, self.left_at = found.saved.tally, found.saved.when
        self.others = len(found.others)
        """How many more unfinished deals this game has."""

    def obey(self, command: Command, agreed: bool) -> Effects:
        found, offered = self._found, type(self.offered.game)
        kind = found.asked_game or offered
        match command:
            case OfferAnswer.RESUME:
                yield Resume(found)
            case OfferAnswer.NEW_GAME:
                yield NewGame(kind, found.asked_for)
            case OfferAnswer.OTHER:
                other = yield from self._unfinished.newest(offered, (*found.others, found.name))
                yield from self._replaced_by(other._replace(asked_game=kind)) if other else [ChooseGame(kind)]
            case OfferAnswer.DISCARD if not agreed:
                lines = ("It will count as a game lost.",)
                yield Asked(ARE_YOU_SURE, lines, Agreed(command), OfferAnswer.AGAIN)
            case OfferAnswer.DISCARD:
                try:
                    yield from self._discard()
                except FileError as error:
                    yield Told(str(error))
                yield ChooseGame(kind, found.asked_for)
            case OfferAnswer.AGAIN:
                yield from self._replaced_by(found)
            case _:
                yield from super().obey(command, agreed)

    def _replaced_by(self, found: SavedGame) -> Effects:
        yield Go.BACK
        yield Offer(self._profile, self._bookkeeper, found)

    def _discard(self) -> Events:
        with self._profile.folder.locked():
            saved = self._unfinished.if_unchanged(self._found)
            if not saved:
                yield Told("That game was not discarded, because another program has played on in it")
                return
            result = self._bookkeeper.new_result(self._found.name.game_id, saved, given_up=True)
            if trouble := self._bookkeeper.record(result).trouble:
                yield Told(trouble)
