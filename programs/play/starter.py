"""Decides what a choice of game leads to: a result that lacks its name, an offer to resume, or a new deal."""

from __future__ import annotations

import time
from collections.abc import Generator
from typing import TYPE_CHECKING

from programs.cards.deal import Chosen, Deal
from programs.cards.game import STANDARD, Game, Options
from programs.cards.tally import Help
from programs.files.saves.format import Saved
from programs.files.saves.names import SaveName, new_id, new_name
from programs.files.store.disk import FileError
from programs.play.activities.activity import Effects
from programs.play.activities.game import GameInPlay
from programs.play.activities.offer import Offer
from programs.play.commands import (
    ChooseGame,
    NewGame,
    PlayDaily,
    PlayOn,
    Resume,
    Resuming,
    ShowResult,
    Start,
    StartingCommand,
)
from programs.play.daily_deals import daily_deal
from programs.play.days import today
from programs.play.dealer import Dealer
from programs.play.events import Ended, Event, Kept, Told
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.keeping.saved_game import SavedGame
from programs.play.keeping.unfinished import Unfinished
from programs.play.profile import Profile
from programs.play.replay import play_keys
from programs.play.table.round import Round
from programs.play.table.saved_round import SavedRound
from programs.records.settings import Switch

if TYPE_CHECKING:
    from programs.play.keeping.result import Result


class Starter:
    def __init__(self, profile: Profile, bookkeeper: Bookkeeper, start: Start) -> None:
        self._profile, self._bookkeeper, self._start = profile, bookkeeper, start
        self._dealer = Dealer(profile, bookkeeper)
        self._unfinished = Unfinished(profile, bookkeeper.unsaved)
        self._first_deal = None if start.game else start.deal
        """The deal that the command line has named for whichever game is chosen first."""
        self._last_deal: Deal | None = None

    def obey(self, command: StartingCommand, left: GameInPlay | None) -> Effects:
        """The Sitting has closed everything above the menu, including the unfinished game that was `left`."""
        for effect in self._obey(command):
            if left and isinstance(effect, GameInPlay) and effect.game_id != left.game_id:
                yield Kept("The other game is kept for later")
            yield effect

    def _obey(self, command: StartingCommand) -> Effects:
        match command:
            case ChooseGame():
                yield from self._choose(command)
            case PlayDaily(game, day):
                yield from self._play_daily(self._game(game), today() if day is None else day)
            case NewGame(game, deal, chosen):
                yield self._deal(self._game(game), deal, chosen)
            case Resume(found):
                claimed = yield from self._claim(found)
                kind = type(found.saved.tally.game)
                yield from self._resume(*claimed) if claimed else [ChooseGame(kind, found.asked_for)]
            case PlayOn(game, deal, keys):
                yield Told("Playing on, as a game that has had help")
                saved_round = self._new_round(game, deal, Chosen.REVIEW)
                play_keys(saved_round.round, keys)
                saved_round.begun = self._bookkeeper.time_of_beginning()
                yield from saved_round.mark_helped(Help.SOLVER)
                yield GameInPlay(saved_round)
            case ShowResult(saved, remarks):
                saved_round = self._new_round(saved.tally.game, saved.tally.deal, saved.chosen)
                saved_round.round.restore(saved.tally, saved.history)
                yield GameInPlay(saved_round, ended=Ended(remarks))

    def _choose(self, command: ChooseGame) -> Effects:
        game, deal, resuming = self._game(command.game), command.deal, command.resuming
        if self._first_deal and not deal:
            deal, self._first_deal = self._first_deal, None
            resuming = Resuming.OFFERED if self._start.resumes else Resuming.NEVER
        if nameless := (yield from self._bookkeeper.catch_up(type(game))):
            is_held_up = deal not in (None, nameless.saved.tally.deal)
            then = ChooseGame(command.game, deal, resuming, command.chosen) if is_held_up else None
            yield from self._resume(nameless.name, nameless.saved, nameless, then)
            return
        if resuming is Resuming.NEVER:
            found = None
        elif deal:
            found = self._unfinished.of_deal(game, deal)
        else:
            found = yield from self._unfinished_of_family(type(game))
        if not found:
            yield self._deal(game, deal, command.chosen)
        elif resuming is Resuming.UNASKED:
            yield Resume(found)
        else:
            yield Offer(self._profile, self._bookkeeper, found)

    def _unfinished_of_family(self, kind: type[Game]) -> Generator[Event, None, SavedGame | None]:
        """A game shares its entry in the menu with its variant, so the entry must lead to either's."""
        for each in dict.fromkeys((kind, *self._profile.program.family_of(kind))):
            if found := (yield from self._unfinished.newest(each)):
                return found._replace(asked_game=kind)
        return None

    def _play_daily(self, game: Game, day: int) -> Effects:
        deal, self._first_deal = daily_deal(game, day), None
        nameless = yield from self._bookkeeper.catch_up(type(game))
        found = self._unfinished.of_deal(game, deal)
        if nameless and nameless.saved.tally.deal == deal:
            yield from self._resume(nameless.name, nameless.saved, nameless)
        elif found and (claimed := (yield from self._claim(found))):
            yield from self._resume(claimed[0], claimed[1]._replace(chosen=Chosen.TODAY))
        else:
            yield self._deal(game, deal, Chosen.TODAY)

    def _claim(self, found: SavedGame) -> Generator[Event, None, tuple[SaveName, Saved] | None]:
        try:
            if claimed := self._unfinished.claim(found):
                return claimed
            yield Told("That game has been finished in another program")
        except FileError as error:
            yield Told(str(error))
        return None

    def _game(self, kind: Game | type[Game]) -> Game:
        """A kind of game is played with the options that are in force now."""
        if isinstance(kind, Game):
            return kind
        rows = self._start.rows if kind.offers_rows else STANDARD.rows
        return kind(Options(self._profile.is_on(Switch.RULES), rows))

    def _deal(self, game: Game, deal: Deal | None, chosen: Chosen) -> GameInPlay:
        if deal is None:
            deal, chosen = self._dealer.shuffle(game, self._last_deal)
        return GameInPlay(self._new_round(game, deal, chosen))

    def _resume(
        self, name: SaveName, saved: Saved, result: Result | None = None, then: ChooseGame | None = None
    ) -> Effects:
        saved_round = self._new_round(saved.tally.game, saved.tally.deal, saved.chosen, name)
        saved_round.begun = saved.begun
        if not saved_round.round.restore(saved.tally, saved.history):
            yield Told("The moves of this game can't be replayed, so Undo starts from here")
        yield GameInPlay(saved_round, result, then)

    def _new_round(self, game: Game, deal: Deal, chosen: Chosen, name: SaveName | None = None) -> SavedRound:
        profile, self._last_deal = self._profile, deal
        playing = Round(game, deal, profile.program.undo_depth, profile.host.now)
        name = name or new_name(new_id(game.name), time.time())
        return SavedRound(profile, self._bookkeeper, playing, name, chosen)
