"""The part of the Sitting that leads from game to game, through offers, new deals and reviews."""

import time
from collections.abc import Generator
from contextlib import suppress
from typing import TYPE_CHECKING

from programs.cards.deal import LEVELS, Chosen, Deal
from programs.cards.game import STANDARD, Game, Options
from programs.cards.tally import Help, Tally
from programs.files.saves.format import Saved
from programs.files.saves.names import SaveName, new_id, new_name
from programs.files.store.disk import FileError
from programs.play.commands import (
    Action,
    Agreed,
    ChooseDeal,
    ChooseGame,
    Command,
    Go,
    GoTo,
    Name,
    OfferAnswer,
    OpenReview,
    PlayDaily,
    Recap,
    ReviewAction,
    Start,
    TableCommand,
)
from programs.play.days import today
from programs.play.dealer import Dealer
from programs.play.events import (
    ARE_YOU_SURE,
    Asked,
    AtMenu,
    Began,
    Ended,
    Event,
    Events,
    Judged,
    Offered,
    ReviewClosed,
    ReviewOpened,
    Told,
)
from programs.play.keeping.bookkeeper import Bookkeeper
from programs.play.keeping.unfinished import Offer, Unfinished
from programs.play.profile import Profile
from programs.play.table.round import Round
from programs.play.table.saved_round import SavedRound
from programs.play.table.session import Session
from programs.records.settings import Switch

if TYPE_CHECKING:
    from programs.play.coach.review import Review
    from programs.play.keeping.result import Result


class GameSequence:
    def __init__(self, profile: Profile, start: Start) -> None:
        self._profile = profile
        self._start = start
        self.bookkeeper = Bookkeeper(profile)
        self._dealer = Dealer(profile, self.bookkeeper)
        self._unfinished = Unfinished(profile, self.bookkeeper.unsaved)
        self.session: Session | None = None
        self.review: Review | None = None
        self._last: Round | Review | None = None
        """The round that is or was last at the table, or a review that no round came before."""
        self._offer: Offer | None = None
        self._first_deal: Deal | None = start.deal
        """The deal of the command line, until a game has been dealt it."""
        self._holds_saves = False

    @property
    def tally(self) -> Tally | None:
        shown = self.review or self._last
        return shown.tally if shown else None

    @property
    def offered(self) -> Tally | None:
        return self._offer.saved.tally if self._offer else None

    def start(self) -> Events:
        start = self._start
        assert start.game, "without a game, a run starts at the menu"
        if start.deal and start.replay is not None:
            self._first_deal = None
            return self._open_review(start.game(Options(rows=start.rows)), start.deal, start.replay)
        if start.today:
            return self._play_daily(self._game(start.game), start.day)
        return self._choose(start.game, shuffles=bool(start.level))

    def command(self, command: Command, agreed: bool) -> Events:
        session, review = self.session, self.review
        match command:
            case Recap():
                yield from self._recap()
            case ChooseGame(kind):
                yield from self._choose(kind)
            case PlayDaily(kind, day):
                yield from self._play_daily(self._game(kind), day)
            case OfferAnswer() if self._offer:
                yield from self._answer(self._offer, command, agreed)
            case Go.TO_MENU:
                if session and session.is_unfinished:
                    yield Told(f"{session.round.game.title} is kept for later")
                yield from self._leave()
                yield AtMenu()
            case OpenReview(game, deal, keys):
                yield from self._open_review(game, deal, keys)
            case GoTo(plays) if review:
                review.go_to(plays)
            case ReviewAction() if review:
                yield from self._in_review(review, command)
            case _ if session:
                yield from self._at_table(session, command, agreed)

    def hold_saves(self) -> None:
        self._holds_saves = True
        if self.session:
            self.session.saved_round.holds_saves = True

    def release_saves(self) -> Events:
        self._holds_saves = False
        if self.session and self.session.is_unfinished:
            yield from self.session.saved_round.save_if_behind()
        if self.session:
            self.session.saved_round.holds_saves = False

    def close(self) -> Events:
        has_played = bool(self.session and self.session.is_unfinished)
        yield from self._leave()
        if has_played:
            with suppress(FileError):  # The game is safe in its own file, and the statistics will try again.
                self.bookkeeper.enter_unfinished()

    def _recap(self) -> Events:
        if self._offer:
            yield from self._make_offer(self._offer)
        elif self.session:
            yield Began()
            yield from self.session.recap()
        else:
            yield AtMenu()
        if self.review:
            yield ReviewOpened()
            yield from [] if self.review.thinking else [Judged(self.review.summary())]

    # From the menu to a table.

    def _choose(self, kind: type[Game], shuffles: bool = False) -> Events:
        """If it `shuffles`, no unfinished game is offered."""
        yield from self._leave()
        game, deal = self._game(kind), self._first_deal
        if nameless := (yield from self.bookkeeper.catch_up(kind)):
            if deal == nameless.saved.tally.deal:
                self._first_deal = None
            yield from self._resume(nameless.name, nameless.saved, nameless)
            return
        self._first_deal = None
        if deal:
            offer = self._unfinished.offer_of(game, deal) if self._start.resumes else None
        else:
            offer = None if shuffles else (yield from self._unfinished.offer(kind))
        if offer and deal and self._start.resumes_unasked:
            yield from self._answer(offer, OfferAnswer.RESUME, agreed=False)
        else:
            yield from self._make_offer(offer) if offer else self._deal(game, deal)

    def _play_daily(self, game: Game, day: int | None = None) -> Events:
        from programs.play.daily import daily_deal  # Another game's first frame does without this.

        deal, session = daily_deal(game, today() if day is None else day), self.session
        if session and session.is_unfinished and session.round.deal != deal:
            yield Told("The other game is kept for later")
        yield from self._leave()
        self._first_deal = None
        nameless = yield from self.bookkeeper.catch_up(type(game))
        offer = self._unfinished.offer_of(game, deal)
        if nameless and nameless.saved.tally.deal == deal:
            yield from self._resume(nameless.name, nameless.saved, nameless)
        elif offer and (claimed := (yield from self._claimed(offer))):
            yield from self._resume(claimed[0], claimed[1]._replace(chosen=Chosen.TODAY))
        else:
            yield from self._deal(game, deal, Chosen.TODAY)

    def _claimed(self, offer: Offer) -> Generator[Event, None, tuple[SaveName, Saved] | None]:
        try:
            if claimed := self._unfinished.claim(offer):
                return claimed
            yield Told("That game has been finished in another program")
        except FileError as error:
            yield Told(str(error))
        return None

    def _game(self, kind: type[Game]) -> Game:
        rows = self._start.rows if kind.offers_rows else STANDARD.rows
        return kind(Options(self._profile.is_on(Switch.RULES), rows))

    def _make_offer(self, offer: Offer) -> Events:
        self._offer = offer
        yield Offered(offer.saved.tally, offer.saved.when, len(offer.others))

    def _answer(self, offer: Offer, answer: OfferAnswer, agreed: bool) -> Events:
        kind = type(offer.saved.tally.game)
        match answer:
            case OfferAnswer.AGAIN:
                yield from self._make_offer(offer)
            case OfferAnswer.NEW_GAME:
                yield from self._deal(self._game(kind), offer.asked_for)
            case OfferAnswer.OTHER:
                other = yield from self._unfinished.offer(kind, (*offer.others, offer.name))
                yield from self._make_offer(other) if other else self._choose(kind)
            case OfferAnswer.DISCARD if not agreed:
                yield Asked(
                    ARE_YOU_SURE, ("It will count as a game lost.",), Agreed(answer), OfferAnswer.AGAIN
                )
            case OfferAnswer.RESUME if claimed := (yield from self._claimed(offer)):
                yield from self._resume(*claimed)
            case _:
                try:
                    if answer is OfferAnswer.DISCARD:
                        yield from self._discard(offer)
                except FileError as error:
                    yield Told(str(error))
                self._first_deal = offer.asked_for
                yield from self._choose(kind)

    def _discard(self, offer: Offer) -> Events:
        with self._profile.folder.locked():
            saved = self._unfinished.if_unchanged(offer)
            if not saved:
                yield Told("Another program has played that game on, so it was not discarded")
                return
            result = self.bookkeeper.new_result(offer.name.game_id, saved, given_up=True)
            if trouble := self.bookkeeper.record(result).trouble:
                yield Told(trouble)

    # At the table.

    def _at_table(self, session: Session, command: Command, agreed: bool) -> Events:
        game = session.round.game
        match command:
            case Action.RESTART | Action.GIVE_UP:
                if session.is_unfinished and not agreed:
                    yield session.ask_to_give_up(restarts=command is Action.RESTART)
                    return
                if session.is_unfinished:
                    yield from session.give_up()
                chosen = session.saved_round.chosen
                again = chosen if chosen in (Chosen.TODAY, *LEVELS) else Chosen.AGAIN
                yield from self._deal(game, session.round.deal if command is Action.RESTART else None, again)
            case ChooseDeal(deal):
                yield from [Told("The other game is kept for later")] * session.is_unfinished
                yield from self._deal(game, deal)
            case Go.TO_TODAYS_DEAL:
                yield from self._play_daily(game)
            case Go.TO_REVIEW:
                yield from self._review_ended_game(session)
            case Name() if self._first_deal:
                yield from self._name_and_go_on(session, command)
            case _ if isinstance(command, TableCommand):
                yield from session.command(command, agreed)

    def _name_and_go_on(self, session: Session, name: Name) -> Events:
        """An earlier result has held up the deal that the command line asked for, which now follows."""
        for event in session.command(name, agreed=False):
            if not isinstance(event, Ended):
                yield event
            elif event.place is not None:
                yield Told(f"Your earlier game has place {event.place + 1} in the Best Scores Table")
            else:
                yield from map(Told, event.remarks[:1])
        yield from self._choose(type(session.round.game))

    def _deal(self, game: Game, deal: Deal | None, chosen: Chosen = Chosen.BY_PLAYER) -> Events:
        """With no `deal`, shuffle."""
        yield from self._leave()
        self._first_deal = None
        if deal is None:
            last = self._last.deal if self._last else None
            deal, chosen = self._dealer.shuffle(game, last)
        yield from self._begin(self._new_round(game, deal, chosen))

    def _resume(self, name: SaveName, saved: Saved, result: "Result | None" = None) -> Events:
        saved_round = self._new_round(saved.tally.game, saved.tally.deal, saved.chosen, name)
        saved_round.begun = saved.begun
        if not saved_round.round.restore(saved.tally, saved.history):
            yield Told("The moves of this game can't be replayed, so Undo starts from here")
        yield from self._begin(saved_round, result)

    def _new_round(self, game: Game, deal: Deal, chosen: Chosen, name: SaveName | None = None) -> SavedRound:
        profile = self._profile
        playing = Round(game, deal, profile.program.undo_depth, profile.host.now)
        return SavedRound(
            profile, self.bookkeeper, playing, name or new_name(new_id(game.name), time.time()), chosen
        )

    def _begin(self, saved_round: SavedRound, result: "Result | None" = None) -> Events:
        saved_round.holds_saves = self._holds_saves
        self.session, self._last, self._offer = Session(saved_round, result), saved_round.round, None
        yield Began()
        yield from self.session.begin()

    def _leave(self) -> Events:
        self._close_review()
        if self.session:
            yield from self.session.leave()
        self.session = self._offer = None
        self.bookkeeper.retry_unsaved()

    # In a review.

    def _review_ended_game(self, session: Session) -> Events:
        from programs.play.replay import keys_of

        ended = session.round
        if not session.is_over:
            yield Told("A review needs a game that is over")
        elif (keys := keys_of(ended.tally, ended.history)) is None:
            yield Told("No review: the start of this game was not kept")
        else:
            yield from self._open_review(ended.game, ended.deal, keys)

    def _open_review(self, game: Game, deal: Deal, keys: str) -> Events:
        # A game's first frame does without these.
        from programs.play.coach.judged_game import JudgedGame
        from programs.play.coach.review import Review

        playing = self.session.round if self.session and not self.session.is_over else None
        if playing and (playing.game.name, playing.deal) == (game.name, deal):
            yield Told("No review: that deal is in play")
            return
        try:
            self.review = Review(
                JudgedGame(self._profile, game, deal, keys), self._profile.host, self.bookkeeper
            )
        except ValueError as error:
            yield Told(f"No review: {error}")
            return
        self._last = self._last or self.review
        yield ReviewOpened()
        yield from self.review.begin()

    def _in_review(self, review: "Review", action: ReviewAction) -> Events:
        match action:
            case ReviewAction.MISTAKE:
                yield from review.show_next_mark()
            case ReviewAction.SEND:
                yield from review.share()
            case ReviewAction.CLOSE:
                self._close_review()
                yield ReviewClosed()
            case ReviewAction.PLAY_ON if review.tally.won:
                yield Told("Nothing is left to play from here")
            case ReviewAction.PLAY_ON:
                from programs.play.replay import play_keys

                yield from self._leave()
                yield Told("Playing on, as a game that has had help")
                saved_round = self._new_round(review.game, review.deal, Chosen.REVIEW)
                play_keys(saved_round.round, review.keys_so_far)
                saved_round.begun = time.time()
                yield from saved_round.mark_helped(Help.SOLVER)
                yield from self._begin(saved_round)

    def _close_review(self) -> None:
        if self.review:
            self.review.close()
        self.review = None
