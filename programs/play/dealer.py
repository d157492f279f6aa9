"""Starts games: a new deal, or one that was left unfinished."""

import random
from contextlib import suppress
from typing import NamedTuple

from programs.cards.deal import LAST_DEAL, Deal, numbered_deal
from programs.cards.game import STANDARD, Game, Options
from programs.cards.tally import Help, Tally
from programs.files.journal.statistics import discard_token
from programs.files.saves.format import Saved
from programs.files.saves.names import copy_name, id_of, new_name
from programs.files.saves.saved_games import is_behind
from programs.files.store.disk import FileError
from programs.play.coach.review import Review
from programs.play.keeping.bookkeeper import Backlog, IfNameless
from programs.play.keeping.result import Result, pending_now
from programs.play.profile import Profile
from programs.play.replay import keys_of, play_keys
from programs.play.table.round import Round
from programs.play.table.saved_round import SavedRound
from programs.play.table.session import Session
from programs.records.settings import Switch
from programs.solver.winnable import winnable_deals

_DAY_SECONDS = 86_400
_STRIDE = 191
"""A prime, so that the days hop through a whole list of deals before one comes again."""


class Offer(NamedTuple):
    """An unfinished game. It may have moved on, or ended, by the time that the player answers."""

    file_name: str
    saved: Saved
    others: tuple[str, ...]
    asked_for: Deal | None = None
    """The deal that a new game is to have, in place of a shuffle."""


class Opening(NamedTuple):
    """What comes of choosing a game, or of answering an offer."""

    outcome: Session | Offer
    message: str = ""


def todays_deal(game: Game, now: float) -> Deal:
    """One that can be won. It goes by the date in Greenwich, so that it is the same for everyone."""
    deals = winnable_deals(game)
    return numbered_deal(deals[int(now // _DAY_SECONDS) * _STRIDE % len(deals)])


class Dealer:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.random = random.Random()
        self.rows = STANDARD.rows
        self.first_deal: Deal | None = None
        """From the command line, for the first game that is chosen."""
        self.session: Session | None = None
        """The one in play, or the last."""
        self._review: Review | None = None
        self._backlog = Backlog(profile)
        self._helped: dict[tuple[str, Deal], Help] = {}
        """The deals whose answers the player has seen in this run."""
        self._message = ""
        """Gathered on the way to an opening, and handed over with it."""

    @property
    def tally(self) -> Tally | None:
        """Of the position that a review shows, or else of the game in play or just ended."""
        if self._review and (self._review.is_open or not self.session):
            return self._review.tally
        return self.session.round.tally if self.session else None

    def choose(self, kind: type[Game]) -> Opening:
        deal, self.first_deal = self.first_deal, None
        if deal and self._profile.site:  # a reload comes back by the link to the deal
            waiting = self._catch_up(kind, IfNameless.ASK)
            return self._opening(waiting or self._offer_of(kind, deal) or self._dealt(self._game(kind), deal))
        if deal:
            self._catch_up(kind, IfNameless.TAKE_LAST_NAME)
            return self._opening(self._dealt(self._game(kind), deal))
        return self._opening(self._catch_up(kind, IfNameless.ASK) or self._offer(kind))

    def new_game(self, offer: Offer) -> Opening:
        return self._opening(self._dealt(self._game(type(offer.saved.tally.game)), offer.asked_for))

    def other(self, offer: Offer) -> Opening:
        return self._opening(self._offer(type(offer.saved.tally.game), (*offer.others, offer.file_name)))

    def resume(self, offer: Offer) -> Opening:
        """Whatever the game's file holds by now. Another program that still plays it goes on with a copy."""
        game, profile = offer.saved.tally.game, self._profile
        kind, game_id = type(game), id_of(offer.file_name, game)
        copies = [name for name in self._unfinished(kind) if id_of(name, kind) == game_id]
        if not copies:
            self._message = self._message or "That game has been finished in another program"
            return self.choose(kind)
        old_name = offer.file_name if offer.file_name in copies else copies[0]
        name = copy_name(old_name, game)
        with suppress(FileError):  # it can still be read
            profile.folder.rename(old_name, name)
            old_name = name
        session = self._resumed(old_name, kind, name)
        return self._opening(session) if session else self.choose(kind)

    def discard(self, offer: Offer) -> Opening:
        """It counts as a game lost, unless it has been played on since the offer was made."""
        kind = type(offer.saved.tally.game)
        try:
            with self._profile.folder.locked():
                saved = self._profile.saves.load(offer.file_name, kind)
                if saved and not saved.pending and saved.history == offer.saved.history:
                    pending = pending_now(counts=True, for_table=False)._replace(
                        token=discard_token(saved.tally)
                    )
                    self._message = Result(self._profile, offer.file_name, saved, pending).record().trouble
                else:
                    self._message = "Another program has played that game on, so it was not discarded"
        except FileError as error:
            self._message = str(error)
        return self.choose(kind)

    def next_game(self, deal: Deal | None = None) -> tuple[Session, str]:
        """Leave the session for that deal of the same game, or for a shuffle. Also gives any message."""
        assert self.session, "there is a game to follow"
        last = self.session.round
        self._catch_up(type(last.game), IfNameless.WAIT)
        session = self._dealt(last.game, deal)
        return session, self._opening(session).message

    def review(self, game: Game, deal: Deal, keys: str) -> Review:
        """Raises ValueError, with the reason, if there can be none."""
        playing = self.session
        if (
            playing
            and not playing.result
            and (playing.round.game.name, playing.round.deal) == (game.name, deal)
        ):
            raise ValueError("that deal is in play")
        self._review = Review(game, deal, keys, self._profile.runner, self._profile.site)
        return self._review

    def review_ended_game(self) -> Review:
        """Raises ValueError, with the reason, if there can be none."""
        assert self.session, "there is a game to review"
        ended = self.session.round
        if (keys := keys_of(ended.tally, ended.history)) is None:
            raise ValueError("the start of this game was not kept")
        return self.review(ended.game, ended.deal, keys)

    def show_mistake(self, review: Review) -> None:
        """Whoever has been shown a winning move has had help with that deal."""
        review.go_to_mistake()
        if review.better_line:
            self._helped[review.game.name, review.deal] = Help.SOLVER

    def play_on(self, review: Review) -> Session:
        """From the position that the review shows, as a new game that has had help."""
        self.leave()
        self._review = None
        session = self.session = self._dealt(review.game, review.deal)
        session.round.helped = Help.SOLVER
        play_keys(session.round, review.keys_so_far)
        return session

    def leave(self) -> None:
        """The session is over, or the program is."""
        if self.session:
            self.session.leave()
            last = self.session.round
            if last.helped:
                self._helped[last.game.name, last.deal] = last.helped
            if self.session.result:
                self._backlog.add(self.session.result)
        self._backlog.retry_unsaved()

    def _opening(self, outcome: Session | Offer) -> Opening:
        if isinstance(outcome, Session):
            self.session = outcome
        message, self._message = self._message, ""
        return Opening(outcome, message)

    def _game(self, kind: type[Game]) -> Game:
        return kind(
            Options(self._profile.is_on(Switch.RULES), self.rows if kind.offers_rows else STANDARD.rows)
        )

    def _dealt(self, game: Game, deal: Deal | None = None) -> Session:
        profile = self._profile
        playing = Round(game, deal or self._shuffle(game), profile.undo_depth, profile.now)
        playing.helped = self._helped.get((game.name, playing.deal))
        return Session(SavedRound(profile, playing, new_name(game)))

    def _shuffle(self, game: Game) -> Deal:
        if self._profile.preferences.winnable_only:
            last = self.session and self.session.round.deal.number
            return numbered_deal(self.random.choice([n for n in winnable_deals(game) if n != last]))
        return numbered_deal(self.random.randint(1, LAST_DEAL))

    def _resumed(self, name: str, kind: type[Game], save_as: str = "") -> Session | None:
        profile = self._profile
        try:
            if (saved := profile.saves.load(name, kind)) is None:
                return None
            try:
                playing = Round.replayed(saved.tally, saved.history, profile.undo_depth, profile.now)
            except ValueError:
                profile.saves.set_aside(name)
        except FileError as error:
            self._message = str(error)
            return None
        result = Result(profile, name, saved, saved.pending) if saved.pending else None
        return Session(SavedRound(profile, playing, save_as or name), result)

    def _load_all(self, kind: type[Game]) -> dict[str, Saved]:
        """Newest first. What can't be read is left out, and reported."""
        loaded, names = {}, []
        try:
            names = self._profile.saves.names(kind)
        except FileError as error:
            self._message = str(error)
        for name in names:
            try:
                if saved := self._profile.saves.load(name, kind):
                    loaded[name] = saved
            except FileError as error:
                self._message = str(error)
        return dict(sorted(loaded.items(), key=lambda item: item[1].when, reverse=True))

    def _unfinished(self, kind: type[Game]) -> dict[str, Saved]:
        """Newest first, and without any copy of a game that another copy is ahead of."""
        ahead: dict[str, Saved] = {}
        loaded = self._load_all(kind)
        for name in sorted(
            loaded, key=lambda name: (-len(loaded[name].history.log), not loaded[name].pending)
        ):
            copies = (saved for other, saved in ahead.items() if id_of(other, kind) == id_of(name, kind))
            if not any(is_behind(loaded[name], saved) for saved in copies):
                ahead[name] = loaded[name]
        return {
            name: saved
            for name, saved in loaded.items()
            if name in ahead and not saved.pending and not self._backlog.holds(name)
        }

    def _offer(self, kind: type[Game], order: tuple[str, ...] = ()) -> Session | Offer:
        """The newest unfinished game, or the first of `order`. Failing that, a new one."""
        unfinished = self._unfinished(kind)
        names = [*(name for name in order if name in unfinished), *(n for n in unfinished if n not in order)]
        if not names:
            return self._dealt(self._game(kind))
        if unfinished[names[0]].tally.won:  # the first release kept a win so, until its name was entered
            return self._resumed(names[0], kind) or self._dealt(self._game(kind))
        return Offer(names[0], unfinished[names[0]], tuple(names[1:]))

    def _offer_of(self, kind: type[Game], deal: Deal) -> Offer | None:
        """The newest unfinished game of that deal."""
        for name, saved in self._unfinished(kind).items():
            if saved.tally.deal == deal and saved.tally.game.options.rows == self._game(kind).options.rows:
                return Offer(name, saved, (), deal)
        return None

    def _catch_up(self, kind: type[Game], nameless: IfNameless) -> Session | None:
        """Gives a session for a result whose name is to be asked for."""
        self.leave()
        name, message = self._backlog.catch_up(kind, self._load_all(kind), nameless)
        self._message = message or self._message
        return self._resumed(name, kind) if name else None
