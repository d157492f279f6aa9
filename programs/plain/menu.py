"""Choosing a game, and the offer to resume an unfinished one."""

from programs.cards.game import Game
from programs.games.menus import MENUS, find_game
from programs.plain import records
from programs.plain.conversation import Dialogue, Order, Voice
from programs.plain.reading import EVERYWHERE, read_page
from programs.plain.review import choose_past_game, go_through
from programs.plain.speech import listed
from programs.plain.table import Table
from programs.play.coach.review import Review
from programs.play.dealer import Dealer, Offer, Opening
from programs.play.profile import Profile
from programs.play.table.session import Session
from programs.play.wording import deal_name

_ANSWERS = {
    **dict.fromkeys(("resume", "r", "yes", "y", ""), "resume"),
    **dict.fromkeys(("new", "n", "no"), "new"),
    **dict.fromkeys(("discard", "d"), "discard"),
}


class Menu:
    def __init__(self, voice: Voice, profile: Profile, dealer: Dealer) -> None:
        self._voice, self._profile, self._dealer = voice, profile, dealer
        self._games = MENUS[profile.program]

    def run(self, first: type[Game] | Review | None) -> Dialogue[None]:
        """A whole run of the program. After a review from the command line, there is no menu."""
        voice, session = self._voice, None
        voice.say(self._profile.complaint)
        if isinstance(first, Review):
            yield from self._play((yield from go_through(voice, self._dealer, first)))
            return
        if first:
            session = yield from self._start(first)
        while session or (session := (yield from self._choose())):
            yield from self._play(session)
            session = None

    def _play(self, session: Session | None) -> Dialogue[None]:
        while session:
            session = yield from Table(self._voice, self._profile, self._dealer, session).play()
        self._dealer.leave()

    def _choose(self) -> Dialogue[Session | None]:
        """None if the player quits."""
        voice = self._voice
        self._say_games()
        while (order := (yield from voice.order())).word not in ("quit", "q"):
            session = None
            if order.word in ("help", "?"):
                voice.say(
                    "Say a game's name, or the start of it. Rules and a name reads its rules", *EVERYWHERE
                )
            elif order.word in ("", "look", "menu"):
                self._say_games()
            elif order.word == "past":
                if not (session := (yield from choose_past_game(voice, self._profile, self._dealer))):
                    voice.say("Which game?")
            elif not records.answer(voice, self._profile, order) and (kind := self._game_named(order)):
                if order.word == "rules":
                    read_page(voice, self._profile.program, kind.name)
                else:
                    session = yield from self._start(kind)
            if session:
                return session
        return None

    def _say_games(self) -> None:
        unfinished = self._profile.unfinished(self._games)
        titles = (game.title + (" (unfinished)" if game in unfinished else "") for game in self._games)
        self._voice.say(f"Which game? {listed(titles, 'or')}", "Or say help")

    def _game_named(self, order: Order) -> type[Game] | None:
        """By its key in the menu, or as on the command line."""
        text = order.rest if order.word in ("rules", "play") else str(order)
        try:
            by_key = next((game for game in self._games if game.menu_key == text.upper()), None)
            return by_key or find_game(self._profile.program, text)
        except ValueError as error:
            self._voice.say(str(error))
            return None

    def _start(self, kind: type[Game]) -> Dialogue[Session]:
        opening = self._dealer.choose(kind)
        while True:
            self._voice.say(opening.message)
            if isinstance(opening.outcome, Session):
                return opening.outcome
            opening = yield from self._answer(opening.outcome)

    def _answer(self, offer: Offer) -> Dialogue[Opening]:
        dealer, tally = self._dealer, offer.saved.tally
        answers = _ANSWERS | (dict.fromkeys(("other", "o"), "other") if offer.others else {})
        self._voice.say(
            f"Unfinished game of {tally.game.title}: {deal_name(tally).lower()}, {records.counters(tally)}",
            f"{listed(dict.fromkeys(answers.values()), 'or')}?",
        )
        match (yield from self._voice.choose(answers)):
            case "resume":
                return dealer.resume(offer)
            case "other":
                return dealer.other(offer)
            case "new":
                return dealer.new_game(offer)
        sure = yield from self._voice.confirm("It will count as a game lost", "Discard it?")
        return dealer.discard(offer) if sure else Opening(offer)
