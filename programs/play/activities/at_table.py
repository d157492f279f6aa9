"""What a game, a lesson and a puzzle share: the one way from the player's input to a move."""

from abc import ABC, abstractmethod

from programs.cards.game import Game, Move, Refusal
from programs.cards.playthrough import Playthrough
from programs.play.activities.activity import Activity, Effects
from programs.play.commands import Command, Input
from programs.play.events import Refused, Told
from programs.play.profile import Profile
from programs.play.table.input import InputReader
from programs.play.table.key_reader import Signal


class AtTable(Activity, ABC):
    def __init__(self, profile: Profile, playing: Playthrough) -> None:
        self._profile = profile
        self.playing = playing
        self.game: Game = playing.game
        self.reader = InputReader(playing.game)

    @property
    @abstractmethod
    def takes_moves(self) -> bool: ...

    @abstractmethod
    def try_move(self, move: Move) -> Effects:
        """Deal with a move that the player has made. It may raise Refusal."""

    @abstractmethod
    def take_signal(self, signal: Signal) -> Effects:
        """Deal with a key that made no move."""

    def refuse(self, refusal: Refusal) -> Effects:
        yield Refused(str(refusal))

    def obey(self, command: Command, agreed: bool) -> Effects:
        if not isinstance(command, Input):
            yield from super().obey(command, agreed)
        elif self.takes_moves:
            one_click = self._profile.preferences.one_click_moves
            try:
                for meaning in self.reader.read(self.playing.position, command, one_click):
                    if isinstance(meaning, Move):
                        yield from self.try_move(meaning)
                    else:
                        yield from [meaning] if isinstance(meaning, Told) else self.take_signal(meaning)
            except Refusal as refusal:
                yield from self.refuse(refusal)
