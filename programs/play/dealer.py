"""Shuffles: to any deal, to a winnable one, or to one of a level."""

import random
from collections import Counter
from contextlib import suppress
from itertools import chain

from programs.cards.deal import LAST_DEAL, LEVELS, Chosen, Deal, numbered_deal
from programs.cards.game import Game
from programs.files.store.disk import FileError
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.profile import Profile
from programs.solver.winnable import deals_by_level


class Dealer:
    def __init__(self, profile: Profile, bookkeeper: Bookkeeper) -> None:
        self._profile, self._bookkeeper = profile, bookkeeper
        self._random = random.Random(profile.host.seed)
        self._dealt = Counter[tuple[str, int]]()
        """How often this run has dealt each deal of a level. The journal lacks those that had no play."""

    def shuffle(self, game: Game, last: Deal | None) -> tuple[Deal, Chosen]:
        """Shuffle as the options ask.

        A game that lacks the chosen level gets the nearest one, and a game with no list of winnable deals
        gets any deal.
        """
        preferences = self._profile.preferences
        if preferences.level_in_force and (levels := deals_by_level(game)):
            wanted = LEVELS.index(preferences.level)
            level = min(levels, key=lambda each: abs(LEVELS.index(each) - wanted))
            return numbered_deal(self._least_had(game, levels[level])), level
        winnable = chain(*deals_by_level(game).values()) if preferences.winnable_only else ()
        if deals := [number for number in winnable if not last or number != last.number]:
            return numbered_deal(self._random.choice(deals)), Chosen.WINNABLE
        return numbered_deal(self._random.randint(1, LAST_DEAL)), Chosen.SHUFFLE

    def _least_had(self, game: Game, deals: list[int]) -> int:
        """No deal comes again until the player has had them all."""
        played: dict[int, int] = {}
        with suppress(FileError):  # Recording the game will report it.
            self._bookkeeper.enter_unfinished()
            played = self._profile.journal.times_played(game)
        had = {deal: max(played.get(deal, 0), self._dealt[game.name, deal]) for deal in deals}
        least = min(had.values())
        deal = self._random.choice([deal for deal in deals if had[deal] == least])
        self._dealt[game.name, deal] = least + 1
        return deal
